import Tintproof

/// How a cell is drawn at one colour depth, and which roles it came from.
public struct CellStyle: Hashable, Sendable {
  /// The colour of the glyph.
  public var foreground: CellColor
  /// The colour behind the glyph.
  public var background: CellColor
  /// Bold, underline and the like.
  public var attributes: TextAttributes
  /// The roles that gave the colours, or `nil` for a swatch.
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

/// A colour as a terminal is asked for it.
public enum CellColor: Hashable, Sendable {
  /// The terminal's own foreground or background.
  case terminalDefault
  /// An entry of the terminal's palette. Entries 0–15 are its user's to choose.
  case indexed(UInt8)
  /// A 24-bit colour.
  case rgb(Color)

  /// The colour that appears, or `nil` where only the terminal knows.
  public var known: Color? {
    switch self {
    case .rgb(let color): color
    case .indexed(let index) where index >= 16: Color(xtermIndex: index)
    default: nil
    }
  }
}
