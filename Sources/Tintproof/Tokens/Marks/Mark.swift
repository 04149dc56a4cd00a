/// A one-cell glyph that is part of how a component is drawn, such as a focus mark or the knob of
/// a slider. A theme can replace each one.
///
/// ```swift
/// var theme = Theme.standard
/// theme.marks[.cursor] = "❯"
/// ```
public struct Mark: Sendable, Hashable, CustomStringConvertible {
  /// The key under `marks` in a theme file.
  public let name: String
  /// One sentence on where it is drawn.
  public let summary: String

  package let unicode: Character
  package let ascii: Character
  package let nerdFont: Character?

  init(
    _ name: String, _ unicode: Character, ascii: Character, nerdFont: Character? = nil,
    _ summary: String
  ) {
    self.name = name
    self.summary = summary
    self.unicode = unicode
    self.ascii = ascii
    self.nerdFont = nerdFont
  }

  /// The name.
  public var description: String { name }

  static let widthHelp: String = "choose a narrow symbol; emoji and CJK characters take two cells"
}

/// The glyph that a theme gives each ``Mark``. Read and change it through ``Theme/marks``.
public struct MarkSet: Sendable, Hashable {
  /// Only the glyphs that differ from the default, by name. Most themes have none.
  private var replacements: [String: Character] = [:]

  /// Creates the default glyphs.
  public init() {}

  /// The glyph of a mark. One that is not one cell wide gets a warning from ``ThemeValidator``, and
  /// a component draws the default in its place.
  public subscript(mark: Mark) -> Character {
    get { replacement(for: mark) ?? mark.unicode }
    set { replacements[mark.name] = newValue == mark.unicode ? nil : newValue }
  }

  /// The marks that do not have their default glyph.
  var replaced: [Mark] {
    replacements.isEmpty ? [] : Mark.all.filter { replacements[$0.name] != nil }
  }

  package func replacement(for mark: Mark) -> Character? {
    replacements.isEmpty ? nil : replacements[mark.name]
  }
}
