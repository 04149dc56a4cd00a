import Tintproof

/// How a cell is drawn at one colour depth, and which roles it came from.
public struct CellStyle: Hashable, Sendable {
  /// The colour of the glyph.
  public var foreground: CellColor
  /// The colour behind the glyph.
  public var background: CellColor
  /// Bold, underline and the like.
  public var attributes: TextAttributes
  /// The roles that gave the colours, or `nil` for a swatch or another program's colours.
  public var pair: ColorPair?
  /// The address that the cell links to.
  public var link: String?

  package init(
    foreground: CellColor = .terminalDefault, background: CellColor = .terminalDefault,
    attributes: TextAttributes = [], pair: ColorPair? = nil
  ) {
    self.foreground = foreground
    self.background = background
    self.attributes = attributes
    self.pair = pair
  }
}

/// A colour in the form that is sent to the terminal.
public enum CellColor: Hashable, Sendable {
  /// The terminal's own foreground or background.
  case terminalDefault
  /// An entry of the terminal's palette. The user can change entries 0–15.
  case indexed(UInt8)
  /// A 24-bit colour.
  case rgb(Color)

  /// The colour that appears, or `nil` if that depends on the terminal's settings.
  public var known: Color? {
    switch self {
    case .rgb(let color): color
    case .indexed(let index) where index >= 16: Color(xtermIndex: index)
    default: nil
    }
  }
}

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
