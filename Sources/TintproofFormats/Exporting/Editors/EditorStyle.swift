import Tintproof

/// How a text editor draws one kind of thing. ``EditorPalette`` gives the colours.
struct EditorStyle: Sendable {
  /// A foreground. Each but `gutter` and `rule` is readable on every ``Ground``.
  enum Ink: CaseIterable {
    case text, muted, link, primary, accent, success, warning, error, info
    case keyword, string, number, comment, function, type, property, `operator`
    /// The faintest text, for hints.
    case faint
    /// Line numbers, which are never selected and so can be fainter still.
    case gutter
    /// Lines and marks, never letters.
    case rule
  }

  /// A background that is close enough to the page to have code on it.
  enum Ground: CaseIterable {
    case page, cursorLine, panel, menu, bar
    case selection, match, added, removed, changed, changedWord
    case successTint, warningTint, errorTint, infoTint, accentTint

    /// The backgrounds that keep syntax colours at 256 colours too.
    static let neutral: [Ground] = [.page, .cursorLine, .panel, .menu, .bar]
  }

  /// The raw values are Vim's names.
  enum Attribute: String {
    case bold, italic, underline, undercurl, strikethrough, reverse
  }

  var ink: Ink?
  var ground: Ground?
  var attributes: [Attribute] = []
  var underlineInk: Ink?

  /// Changes nothing in what lies under it.
  static let none: EditorStyle = EditorStyle()

  static func ink(_ ink: Ink, on ground: Ground? = nil, _ attributes: Attribute...) -> EditorStyle {
    EditorStyle(ink: ink, ground: ground, attributes: attributes)
  }

  static func ground(_ ground: Ground, _ attributes: Attribute...) -> EditorStyle {
    EditorStyle(ground: ground, attributes: attributes)
  }

  static func only(_ attribute: Attribute) -> EditorStyle {
    EditorStyle(attributes: [attribute])
  }

  static func undercurl(_ ink: Ink) -> EditorStyle {
    EditorStyle(attributes: [.undercurl], underlineInk: ink)
  }

  /// A solid block of an ink. It uses reverse video, so that its letters stay readable when a
  /// selection or a ruler replaces the background.
  static func block(_ ink: Ink) -> EditorStyle {
    EditorStyle(ink: ink, ground: .page, attributes: [.reverse])
  }
}
