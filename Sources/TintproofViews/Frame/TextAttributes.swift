/// The ways in which a terminal can draw a glyph, colour aside.
public struct TextAttributes: OptionSet, Hashable, Sendable {
  /// One bit for each attribute.
  public let rawValue: UInt8

  /// Creates attributes from their bits.
  public init(rawValue: UInt8) {
    self.rawValue = rawValue
  }

  /// A heavier weight.
  public static var bold: TextAttributes { TextAttributes(rawValue: 1 << 0) }
  /// Slanted.
  public static var italic: TextAttributes { TextAttributes(rawValue: 1 << 1) }
  /// A line below.
  public static var underline: TextAttributes { TextAttributes(rawValue: 1 << 2) }
  /// A line through.
  public static var strikethrough: TextAttributes { TextAttributes(rawValue: 1 << 3) }
  /// Foreground and background swapped. Contrast is the same either way round.
  public static var reverse: TextAttributes { TextAttributes(rawValue: 1 << 4) }

  /// The terminal decides how faint this is, so only disabled text without colour may use it.
  package static var dim: TextAttributes { TextAttributes(rawValue: 1 << 5) }
}
