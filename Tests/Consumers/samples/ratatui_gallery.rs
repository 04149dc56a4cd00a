//! Draws lists in an exported theme. The argument is the mode.

mod awkward;
mod single;
mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, Borders, List, ListItem, ListState, StatefulWidget};
use theme::Theme;

macro_rules! items {
    ($group:expr; $($name:ident)*) => {
        vec![$(ListItem::new(stringify!($name)).style($group.$name)),*]
    };
}

fn main() {
    let theme = match std::env::args().nth(1).as_deref() {
        Some("light") => Theme::light(),
        _ => Theme::dark(),
    };
    assert!(awkward::NAME.contains(r"\u{41} $(x)"));
    assert_eq!(single::Theme::light(), single::Theme::dark());
    assert_ne!(awkward::Theme::dark().fills.self_, Style::default());

    let surfaces = [
        theme.on_background,
        theme.on_surface,
        theme.on_surface_raised,
    ];
    let mut columns = Vec::from(surfaces.map(|inks| {
        let items = items!(inks; text text text_muted link primary_text accent_text success_text
            warning_text error_text info_text syntax_keyword syntax_string syntax_number
            syntax_comment syntax_function syntax_type syntax_property syntax_operator);
        (inks, items)
    }));
    let fills = items!(theme.fills; selection primary accent success warning error info
        primary_tint accent_tint success_tint warning_tint error_tint info_tint diff_added
        diff_removed diff_added_strong diff_removed_strong);
    columns.push((theme.on_background, fills));

    let mut buffer = Buffer::empty(Rect::new(0, 0, 96, 20));
    for ((inks, items), x) in columns.into_iter().zip((0..).step_by(24)) {
        let block = Block::default().borders(Borders::ALL);
        let mut state = ListState::default();
        state.select(Some(0));
        List::new(items)
            .block(block.border_style(inks.border_strong))
            .style(inks.text)
            .highlight_style(theme.fills.selection)
            .render(Rect::new(x, 0, 24, 20), &mut buffer, &mut state);
    }
    for row in buffer.content().chunks(96) {
        for cell in row {
            print!("\x1b[38;{};48;{}m", sgr(cell.fg), sgr(cell.bg));
            print!("{}", cell.symbol);
        }
        println!("\x1b[m");
    }
    println!("Done");
}

fn sgr(color: Color) -> String {
    match color {
        Color::Rgb(red, green, blue) => format!("2;{red};{green};{blue}"),
        other => panic!("{other:?} is not from the theme"),
    }
}
