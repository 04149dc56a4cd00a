import Tintproof

/// One side of a theme, in the terms that terminals share.
struct TerminalSide {
  let theme: Theme
  let appearance: Appearance

  var name: String { theme.name }

  var background: Color { theme[appearance][.background] }
  var foreground: Color { theme[appearance][.text] }
  var cursor: Color { foreground }
  var selection: Color { theme[appearance][.selection] }
  var selectedText: Color { theme[appearance][.onSelection] }
  var link: Color { ansi[4] }
  var ansi: [Color] { theme.ansiColors(for: appearance) }

  /// One line for a comment. It ends in fixed words, as a final backslash can join two lines.
  var title: String { "\(name.withVisibleControls) (\(appearance.rawValue)), from Tintproof" }
}

extension String {
  /// The lines, each ended by a line break.
  init(lines: [String]) {
    self = lines.map { $0 + "\n" }.joined()
  }
}
