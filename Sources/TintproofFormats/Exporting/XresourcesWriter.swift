import Tintproof

/// X resources, under the names that xterm and rxvt-unicode share.
enum XresourcesWriter {
  static func text(of side: TerminalSide) -> String {
    let settings = [
      // xrdb runs the C preprocessor over comments too, which leaves only strings alone.
      "! \(side.name.quotedForBlockComment) (\(side.appearance.rawValue)), from Tintproof",
      "",
      "*.background: \(side.background)",
      "*.foreground: \(side.foreground)",
      "*.cursorColor: \(side.cursor)",
      "*.highlightColor: \(side.selection)",
      "*.highlightTextColor: \(side.selectedText)",
      "",
    ]
    return String(lines: settings + side.ansi.enumerated().map { "*.color\($0): \($1)" })
  }
}
