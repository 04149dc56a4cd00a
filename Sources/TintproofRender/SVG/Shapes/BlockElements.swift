import TintproofViews

/// U+2580 to U+259F: eighths, shades and quadrants.
enum BlockElements {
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
