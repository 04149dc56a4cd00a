/// What a terminal can do to type, having one font in one size.
public struct TypeStyle: Sendable, Hashable {
  /// The values that ``tracking`` may have.
  public static let trackingRange: ClosedRange<Int> = 0...1

  /// Whether the text is bold.
  public var bold: Bool
  /// Whether the text is italic.
  public var italic: Bool
  /// Whether the text is underlined.
  public var underline: Bool
  /// The case of its letters. The key in theme files is `case`.
  public var letterCase: LetterCase
  /// The columns between letters, clamped to ``trackingRange``.
  public var tracking: Int = 0 { didSet { tracking = tracking.clamped(to: Self.trackingRange) } }

  /// Creates a style, which is plain by default.
  public init(
    bold: Bool = false, italic: Bool = false, underline: Bool = false,
    letterCase: LetterCase = .none, tracking: Int = 0
  ) {
    self.bold = bold
    self.italic = italic
    self.underline = underline
    self.letterCase = letterCase
    self.tracking = tracking.clamped(to: Self.trackingRange)
  }
}
