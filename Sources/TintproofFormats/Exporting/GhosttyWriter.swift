import Tintproof

/// A Ghostty theme.
enum GhosttyWriter {
  static func text(of side: TerminalSide) -> String {
    let settings = [
      "# \(side.title)",
      "",
      "background = \(side.background)",
      "foreground = \(side.foreground)",
      "cursor-color = \(side.cursor)",
      "cursor-text = \(side.background)",
      "selection-background = \(side.selection)",
      "selection-foreground = \(side.selectedText)",
      "",
    ]
    return String(lines: settings + side.ansi.enumerated().map { "palette = \($0)=\($1)" })
  }
}
