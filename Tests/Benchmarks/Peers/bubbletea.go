// The benchmark screen (see the manual, Performance.md) in Bubble Tea and Lip Gloss.
package main

import (
	"fmt"
	"os"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/mattn/go-runewidth"
)

type theme struct{ name, bg, stripe, panel, text, accent string }

var themes = []theme{
	{"Night", "#14161f", "#1c1f2b", "#262a3a", "#dfe3f0", "#7aa5f5"},
	{"Paper", "#fbf8f1", "#f0ece1", "#e4dfd0", "#2b2823", "#1f5aa6"},
	{"Forest", "#101c16", "#17261e", "#20342a", "#d8eadf", "#6fcf8f"},
	{"Ember", "#1f1412", "#2b1c19", "#3a2622", "#f2e0d8", "#f59a5c"},
}

type model struct {
	rows                                [][5]string
	theme, selected, top, width, height int
}

func paint(fg, bg string) lipgloss.Style {
	return lipgloss.NewStyle().Foreground(lipgloss.Color(fg)).Background(lipgloss.Color(bg))
}

func fit(text string, width int) string {
	return runewidth.FillRight(runewidth.Truncate(text, width, ""), width)
}

func line(row [5]string, width int) string {
	return fit(fit(row[0], 8)+fit(row[1], 24)+fit(row[2], 12)+fit(row[3], 12)+row[4], width)
}

func (m model) Init() tea.Cmd { return nil }

func (m model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.KeyMsg:
		switch msg.String() {
		case "t":
			m.theme = (m.theme + 1) % len(themes)
		case "j":
			if m.selected < len(m.rows)-1 {
				m.selected++
			}
		case "q":
			return m, tea.Quit
		}
	}
	if visible := m.height - 5; visible > 0 && m.selected-m.top >= visible {
		m.top = m.selected - visible + 1
	}
	return m, nil
}

func (m model) View() string {
	t, inner := themes[m.theme], m.width-26
	if inner < 1 || m.height < 6 {
		return ""
	}
	bar := paint(t.bg, t.accent)
	stripes := []lipgloss.Style{paint(t.text, t.bg), paint(t.text, t.stripe)}
	items := make([]string, m.height-2)
	for i := range items {
		if i < 30 {
			items[i] = fmt.Sprintf(" Item %02d", i+1)
		}
		items[i] = fit(items[i], 24)
	}
	titles := line([5]string{"ID", "Name", "Status", "Value", "Note"}, inner)
	lines := []string{paint(t.accent, t.bg).Render(titles)}
	for i := m.top; i < m.top+m.height-5 && i < len(m.rows); i++ {
		style := stripes[i%2]
		if i == m.selected {
			style = bar
		}
		lines = append(lines, style.Render(line(m.rows[i], inner)))
	}
	frame := lipgloss.NewStyle().Border(lipgloss.NormalBorder()).
		BorderForeground(lipgloss.Color(t.accent)).BorderBackground(lipgloss.Color(t.bg))
	body := lipgloss.JoinHorizontal(lipgloss.Top,
		paint(t.text, t.panel).Render(strings.Join(items, "\n")),
		frame.Render(strings.Join(lines, "\n")))
	return bar.Render(fit(" Theme bench: "+t.name, m.width)) + "\n" + body + "\n" +
		bar.Render(fit(" t theme  j down  q quit", m.width))
}

func main() {
	rows, statuses := make([][5]string, 10000), []string{"ok", "warning", "failed"}
	for i := range rows {
		rows[i] = [5]string{fmt.Sprintf("%05d", i), fmt.Sprintf("component-%05d", i), statuses[i%3],
			fmt.Sprint(i * 7919 % 100000), fmt.Sprint("Sample text for row ", i)}
	}
	if cell, ok := os.LookupEnv("BENCH_CELL"); ok {
		rows[1][1] = cell
	}
	if err := tea.NewProgram(model{rows: rows}, tea.WithAltScreen()).Start(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
