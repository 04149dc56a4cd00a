import Tintproof

/// How much room a screen gives its content: the terminal's counterpart of a text size.
public enum Density: String, CaseIterable, Sendable {
  /// Half the spacing, and one-line controls.
  case compact
  /// The theme's spacing.
  case regular
  /// One more column in each step of spacing.
  case roomy

  func adjust(_ columns: Int) -> Int {
    switch self {
    case .compact: (columns + 1) / 2
    case .regular: columns
    case .roomy: columns == 0 ? 0 : columns + 1
    }
  }
}

/// The glyphs that a terminal and its font can show.
public enum GlyphSet: String, CaseIterable, Sendable {
  /// Unicode, and the icons of a Nerd Font. That font cannot be detected, so this is opt-in.
  case nerdFont = "nerd"
  /// Glyphs that common monospace fonts have.
  case unicode
  /// Nothing beyond ASCII. Any other glyph is replaced as it is drawn.
  case ascii
}

/// The side of the screen on which lines start.
public enum LayoutDirection: Sendable {
  /// Lines start at the left.
  case leftToRight
  /// Lines start at the right, and every layout is mirrored.
  case rightToLeft

  init(locale: String) {
    let language = Translation.language(of: locale)
    self = ["ar", "fa", "he", "ur"].contains(language) ? .rightToLeft : .leftToRight
  }
}
