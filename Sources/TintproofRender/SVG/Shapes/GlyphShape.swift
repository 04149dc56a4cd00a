import TintproofViews

/// A part of a glyph that must meet its neighbours exactly, in pixels from its cell's corner.
enum GlyphShape {
  /// An area that the ink covers by some quarters.
  case block(Rect, quarters: Int = 4)
  case line(Rect)
  /// Relative SVG path data.
  case curve(String, Pen)

  enum Pen {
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
    // A cap reaches one pixel into the fill beside it, which hides the join.
    case "◖": return [.curve("m11 0h-1a10 10 0 0 0 0 20h1z", .fill)]
    case "◗": return [.curve("m-1 0h1a10 10 0 0 1 0 20h-1z", .fill)]
    // A font would set these lower than the line of a switch or slider that they sit on.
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
