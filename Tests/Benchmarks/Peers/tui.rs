//! The benchmark screen (see the manual, Performance.md) in tui-rs; only visible rows become widgets.
use crossterm::event::{self, Event, KeyCode};
use crossterm::{execute, terminal};
use std::io::{self, BufWriter};
use tui::backend::CrosstermBackend;
use tui::layout::{Constraint::*, Direction, Layout};
use tui::style::{Color, Style};
use tui::widgets::{Block, Borders, List, ListItem, Paragraph, Row, Table};

const THEMES: [(&str, [u32; 5]); 4] = [
    ("Night", [0x14161f, 0x1c1f2b, 0x262a3a, 0xdfe3f0, 0x7aa5f5]),
    ("Paper", [0xfbf8f1, 0xf0ece1, 0xe4dfd0, 0x2b2823, 0x1f5aa6]),
    ("Forest", [0x101c16, 0x17261e, 0x20342a, 0xd8eadf, 0x6fcf8f]),
    ("Ember", [0x1f1412, 0x2b1c19, 0x3a2622, 0xf2e0d8, 0xf59a5c]),
];

fn paint(fg: u32, bg: u32) -> Style {
    let rgb = |c: u32| Color::Rgb((c >> 16) as u8, (c >> 8) as u8, c as u8);
    Style::default().fg(rgb(fg)).bg(rgb(bg))
}

fn run(rows: &[[String; 5]]) -> io::Result<()> {
    let out = BufWriter::with_capacity(1 << 16, io::stdout());
    let mut screen = tui::Terminal::new(CrosstermBackend::new(out))?;
    let (mut theme, mut selected, mut top) = (0, 0usize, 0);
    loop {
        screen.draw(|frame| {
            let (name, [bg, stripe, panel, text, accent]) = THEMES[theme];
            let bar = paint(bg, accent);
            let bands = Layout::default()
                .constraints([Length(1), Min(0), Length(1)])
                .split(frame.size());
            let panes = Layout::default()
                .direction(Direction::Horizontal)
                .constraints([Length(24), Min(0)])
                .split(bands[1]);
            let visible = panes[1].height.saturating_sub(3).max(1) as usize;
            top = (selected + 1).saturating_sub(visible).max(top);
            let lines = rows.iter().enumerate().skip(top).take(visible).map(|(i, row)| {
                let style = if i == selected { bar } else { paint(text, [bg, stripe][i % 2]) };
                Row::new(row.iter().map(String::as_str)).style(style)
            });
            let rest = panes[1].width.saturating_sub(58);
            let widths = [8, 24, 12, 12, rest].map(Length);
            let table = Table::new(lines)
                .header(Row::new(["ID", "Name", "Status", "Value", "Note"]))
                .widths(&widths)
                .column_spacing(0)
                .block(Block::default().borders(Borders::ALL))
                .style(paint(accent, bg));
            let items: Vec<_> = (1..=30).map(|i| ListItem::new(format!(" Item {i:02}"))).collect();
            frame.render_widget(Paragraph::new(format!(" Theme bench: {name}")).style(bar), bands[0]);
            frame.render_widget(List::new(items).style(paint(text, panel)), panes[0]);
            frame.render_widget(table, panes[1]);
            frame.render_widget(Paragraph::new(" t theme  j down  q quit").style(bar), bands[2]);
        })?;
        loop {
            match event::read()? {
                Event::Key(key) => match key.code {
                    KeyCode::Char('t') => theme = (theme + 1) % THEMES.len(),
                    KeyCode::Char('j') => selected = (selected + 1).min(rows.len() - 1),
                    KeyCode::Char('q') => return Ok(()),
                    _ => continue,
                },
                Event::Resize(..) => {}
                _ => continue,
            }
            break;
        }
    }
}

fn main() -> io::Result<()> {
    let row = |i: usize| {
        [
            format!("{i:05}"),
            format!("component-{i:05}"),
            ["ok", "warning", "failed"][i % 3].to_string(),
            (i * 7919 % 100000).to_string(),
            format!("Sample text for row {i}"),
        ]
    };
    let mut rows: Vec<_> = (0..10000).map(row).collect();
    if let Ok(cell) = std::env::var("BENCH_CELL") {
        rows[1][1] = cell;
    }
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen)?;
    let result = run(&rows);
    execute!(io::stdout(), terminal::LeaveAlternateScreen)?;
    terminal::disable_raw_mode()?;
    result
}
