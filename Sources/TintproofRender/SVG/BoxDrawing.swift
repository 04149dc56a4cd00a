import TintproofViews

/// U+2500 to U+257F: lines that run from the middle of a cell to its edges.
enum BoxDrawing {
  private enum Weight: Character {
    case absent = "."
    case light = "l"
    case heavy = "h"
    case double = "d"

    /// The pixels that the line covers on each side of its centre pixel.
    var spread: Int {
      switch self {
      case .absent, .light: 0
      case .heavy: 1
      case .double: 2
      }
    }
  }

  /// The left, right, upper and lower arm of each character, as its Unicode name gives them.
  private static let arms: [[Weight]] = """
    ll.. hh.. ..ll ..hh ll.. hh.. ..ll ..hh ll.. hh.. ..ll ..hh .l.l .h.l .l.h .h.h
    l..l h..l l..h h..h .ll. .hl. .lh. .hh. l.l. h.l. l.h. h.h. .lll .hll .lhl .llh
    .lhh .hhl .hlh .hhh l.ll h.ll l.hl l.lh l.hh h.hl h.lh h.hh ll.l hl.l lh.l hh.l
    ll.h hl.h lh.h hh.h lll. hll. lhl. hhl. llh. hlh. lhh. hhh. llll hlll lhll hhll
    llhl lllh llhh hlhl lhhl hllh lhlh hhhl hhlh hlhh lhhh hhhh ll.. hh.. ..ll ..hh
    dd.. ..dd .d.l .l.d .d.d d..l l..d d..d .dl. .ld. .dd. d.l. l.d. d.d. .dll .ldd
    .ddd d.ll l.dd d.dd dd.l ll.d dd.d ddl. lld. ddd. ddll lldd dddd .... .... ....
    .... .... .... .... l... ..l. .l.. ...l h... ..h. .h.. ...h lh.. ..lh hl.. ..hl
    """.split(whereSeparator: \.isWhitespace).map { $0.compactMap(Weight.init) }

  /// The pixel where light lines cross.
  private static let middle: Point = Point(x: 4, y: 9)

  static func shapes(for scalar: Unicode.Scalar) -> [GlyphShape] {
    switch scalar {
    // An arc overlaps its neighbours by one pixel, so that no gap shows.
    case "╭": [.curve("m4.5 21v-6a5.5 5.5 0 0 1 5.5-5.5h1", .line)]
    case "╮": [.curve("m4.5 21v-7a4.5 4.5 0 0 0-4.5-4.5h-1", .line)]
    case "╯": [.curve("m4.5-1v6a4.5 4.5 0 0 1-4.5 4.5h-1", .line)]
    case "╰": [.curve("m4.5-1v5a5.5 5.5 0 0 0 5.5 5.5h1", .line)]
    case "╱": [.curve("m10 0-10 20", .line)]
    case "╲": [.curve("l10 20", .line)]
    case "╳": shapes(for: "╱") + shapes(for: "╲")
    case "╌"..."╏": dashes(2, arms: arms[Int(scalar.value - 0x2500)])
    case "┄"..."┇": dashes(3, arms: arms[Int(scalar.value - 0x2500)])
    case "┈"..."┋": dashes(4, arms: arms[Int(scalar.value - 0x2500)])
    default: lines(arms: arms[Int(scalar.value - 0x2500)])
    }
  }

  private static func dashes(_ count: Int, arms: [Weight]) -> [GlyphShape] {
    let isVertical = arms[0] == .absent
    let spread = arms[isVertical ? 2 : 0].spread
    let length = isVertical ? CellGrid.height : CellGrid.width
    let gap = max(1, length * 2 / (count * 5))
    return (0..<count).map { dash in
      let span = length * dash / count + gap / 2..<length * (dash + 1) / count - (gap + 1) / 2
      return line(span, offset: 0, spread: spread, isVertical: isVertical)
    }
  }

  private static func lines(arms: [Weight]) -> [GlyphShape] {
    (0..<4).flatMap { side -> [GlyphShape] in
      let isVertical = side >= 2
      let crossing = isVertical ? (arms[0], arms[1]) : (arms[2], arms[3])
      let center = isVertical ? middle.y : middle.x
      let length = isVertical ? CellGrid.height : CellGrid.width
      return strokes(of: arms[side], opposite: arms[side ^ 1], crossing: crossing).map { stroke in
        let span =
          side % 2 == 0 ? 0..<center + stroke.overshoot + 1 : center - stroke.overshoot..<length
        let spread = arms[side] == .double ? 0 : arms[side].spread
        return line(span, offset: stroke.offset, spread: spread, isVertical: isVertical)
      }
    }
  }

  /// The one or two parallel strokes of an arm. `offset` is a stroke's distance from the centre
  /// line, and `overshoot` is how far it extends past the middle of the cell.
  private static func strokes(
    of arm: Weight, opposite: Weight, crossing: (Weight, Weight)
  ) -> [(offset: Int, overshoot: Int)] {
    let doubleOffset = Weight.double.spread
    let across = max(crossing.0.spread, crossing.1.spread)
    switch arm {
    case .absent:
      return []
    case .double:
      return [
        (-doubleOffset, crossing.0 == .double ? -doubleOffset : across),
        (doubleOffset, crossing.1 == .double ? -doubleOffset : across),
      ]
    case .light, .heavy:
      let stopsAtNearStroke = crossing == (.double, .double) && opposite == .absent
      return [(0, stopsAtNearStroke ? -doubleOffset : across)]
    }
  }

  private static func line(
    _ span: Range<Int>, offset: Int, spread: Int, isVertical: Bool
  ) -> GlyphShape {
    let edge = (isVertical ? middle.x : middle.y) + offset - spread
    let rect = Rect(x: span.lowerBound, y: edge, width: span.count, height: 2 * spread + 1)
    return .line(isVertical ? rect.transposed : rect)
  }
}
