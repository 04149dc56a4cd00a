import TintproofViews

/// A part of a glyph that must meet its neighbours exactly, in pixels from its cell's corner.
enum GlyphShape {
  /// A filled area, with an opacity of `quarters` / 4.
  case block(Rect, quarters: Int = 4)
  case line(Rect)
  /// Relative SVG path data.
  case curve(String, CurveStyle)

  enum CurveStyle {
    case fill, line, dot
  }

  /// The parts of `character`, or `nil` if a font should draw it.
  static func shapes(for character: Character) -> [GlyphShape]? {
    guard !character.isASCII, character.unicodeScalars.count == 1,
      let scalar = character.unicodeScalars.first
    else { return nil }
    switch scalar {
    case "─"..."╿": return BoxDrawing.shapes(for: scalar)
    case "▀"..."▟": return BlockElements.shapes(for: scalar)
    case "\u{2800}"..."⣿": return braille(dots: scalar.value - 0x2800)
    // A rounded end overlaps the fill beside it by one pixel, so that no gap shows.
    case "◖": return [.curve("m11 0h-1a10 10 0 0 0 0 20h1z", .fill)]
    case "◗": return [.curve("m-1 0h1a10 10 0 0 1 0 20h-1z", .fill)]
    // A font would draw these lower than the line of a switch or slider that they sit on.
    case "●": return [.curve("m0 9.5a5 5 0 0 0 10 0a5 5 0 0 0-10 0z", .fill)]
    case "○": return [.curve("m.5 9.5a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0-9 0z", .line)]
    default: return nil
    }
  }

  /// Unicode numbers the dots down the left, down the right, and then along the bottom row.
  private static func braille(dots: UInt32) -> [GlyphShape] {
    let places = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]
    return places.enumerated().filter { dots >> $0.offset & 1 == 1 }.map { _, place in
      .curve("m\(2 + 5 * place.0).5 \(2 + 5 * place.1).5h.01", .dot)
    }
  }
}

/// U+2580 to U+259F: eighths, shades and quadrants.
private enum BlockElements {
  /// From U+2596. The bits are upper left (1), upper right, lower left and lower right (8).
  private static let quadrants: [Int] = [4, 8, 1, 13, 9, 7, 11, 2, 6, 14]

  static func shapes(for scalar: Unicode.Scalar) -> [GlyphShape] {
    let offset = Int(scalar.value - 0x2580)
    switch scalar {
    case "▀": return [block(down: 0..<4)]
    case "▁"..."█": return [block(down: 8 - offset..<8)]
    case "▉"..."▏": return [block(across: 0..<16 - offset)]
    case "▐": return [block(across: 4..<8)]
    case "░"..."▓": return [block(quarters: offset - 16)]
    case "▔": return [block(down: 0..<1)]
    case "▕": return [block(across: 7..<8)]
    default:
      return (0..<4).filter { quadrants[offset - 22] >> $0 & 1 == 1 }.map {
        block(across: $0 % 2 == 0 ? 0..<4 : 4..<8, down: $0 < 2 ? 0..<4 : 4..<8)
      }
    }
  }

  /// The ranges count eighths of the cell.
  private static func block(
    across: Range<Int> = 0..<8, down: Range<Int> = 0..<8, quarters: Int = 4
  ) -> GlyphShape {
    // Rounding to even makes opposite edges equally thick.
    func pixels(_ eighths: Int, of length: Int) -> Int {
      Int((Double(eighths * length) / 8).rounded(.toNearestOrEven))
    }
    let x = pixels(across.lowerBound, of: CellGrid.width)
    let y = pixels(down.lowerBound, of: CellGrid.height)
    let width = pixels(across.upperBound, of: CellGrid.width) - x
    let height = pixels(down.upperBound, of: CellGrid.height) - y
    return .block(Rect(x: x, y: y, width: width, height: height), quarters: quarters)
  }
}
