import Tintproof

/// A kitty theme, with the `## name:` line that `kitten themes` lists it by.
enum KittyWriter {
  static func text(of side: TerminalSide) -> String {
    let settings = [
      "## name: \(side.name.withVisibleControls)",
      "## blurb: A \(side.appearance.rawValue) theme from Tintproof",
      "",
      "background \(side.background)",
      "foreground \(side.foreground)",
      "cursor \(side.cursor)",
      "cursor_text_color \(side.background)",
      "selection_background \(side.selection)",
      "selection_foreground \(side.selectedText)",
      "url_color \(side.link)",
      "",
    ]
    return String(lines: settings + side.ansi.enumerated().map { "color\($0) \($1)" })
  }
}
