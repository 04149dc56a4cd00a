// Draws each style of an exported theme. The argument is the mode.
package main

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"

	"app/theme"

	"github.com/charmbracelet/lipgloss"
)

func main() {
	t := theme.For(os.Args[1] == "dark")
	mark := regexp.MustCompile(`^(BorderStrong|Focus|Chart\d)$`)
	var columns []string
	for _, group := range []interface{}{t.OnBackground, t.OnSurface, t.OnSurfaceRaised, t.Fills} {
		styles := reflect.ValueOf(group)
		var rows []string
		for i := 0; i < styles.NumField(); i++ {
			label := styles.Type().Field(i).Name
			if mark.MatchString(label) {
				label = "━━━━━━━━"
			}
			style := styles.Field(i).Interface().(lipgloss.Style)
			rows = append(rows, style.Render(fmt.Sprintf(" %-22s", label)))
		}
		columns = append(columns, strings.Join(rows, "\n"))
	}
	fmt.Println(lipgloss.JoinHorizontal(lipgloss.Top, columns...))
	fmt.Println(lipgloss.NewStyle().Foreground(lipgloss.Color(t.Colors.Text)).Render("Done"))
}
