import Tintproof

/// Alacritty's `colors` tables, in TOML.
enum AlacrittyWriter {
  static func text(of side: TerminalSide) -> String {
    let ansi = side.ansi
    let tables: KeyValuePairs<String, [(String, Color)]> = [
      "primary": [("background", side.background), ("foreground", side.foreground)],
      "cursor": [("cursor", side.cursor), ("text", side.background)],
      "selection": [("background", side.selection), ("text", side.selectedText)],
      "normal": Array(zip(SchemeSlot.hues, ansi)),
      "bright": Array(zip(SchemeSlot.hues, ansi[8...])),
    ]
    var lines = ["# \(side.title)"]
    for (table, colors) in tables {
      lines += ["", "[colors.\(table)]"] + colors.map { "\($0) = \"\($1)\"" }
    }
    return String(lines: lines)
  }
}
