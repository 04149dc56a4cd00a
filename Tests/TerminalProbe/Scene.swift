import TestSupport
import Tintproof
import TintproofViews

/// Frames that the probe draws, and that tests work out again to compare with the screen.
package enum Scene: String, Sendable {
  /// Random text and styles. Each step scrolls, recolours most rows or changes a few, so ncurses and
  /// the direct renderer take turns in no fixed order.
  case random
  /// A new pair of colours in every cell of the top third at each step, which is few enough rows
  /// for ncurses to draw.
  case pairs
  /// A striped table that scrolls by a row at each step.
  case table
  /// Clusters inside a border, which move up at each step and then go.
  case clusters

  package static let clusterSamples: [String] = [
    "❤️", "👍🏽", "🇯🇵", "हिन्दी", "e\u{301}", "👨‍👩‍👧", "\u{1fae9}", "漢字",
  ]

  package func frame(size: Size, step: Int) -> Frame {
    var frame = Frame(size: size)
    switch self {
    case .random: for step in 0...step { frame.scribble(seed: UInt64(step)) }
    case .pairs: frame.fillWithPairs(step: step)
    case .table: frame.drawTable(firstRow: step)
    case .clusters:
      for (y, sample) in Self.clusterSamples.dropFirst(step).enumerated() {
        frame.write("│" + sample + "ab", x: 0, y: y, style: CellStyle(foreground: .indexed(2)))
        frame.write("│", x: 10, y: y, style: CellStyle())
      }
    }
    frame.cursor = Frame.Cursor(position: Point(x: step + 1, y: 2), isVisible: step % 2 == 1)
    return frame
  }
}

extension Frame {
  mutating func write(_ text: String, x: Int, y: Int, style: CellStyle) {
    styles.append(style)
    var x = x
    for character in text where y < size.height && x + character.cellWidth <= size.width {
      put(glyph(for: character, width: character.cellWidth), style: lastStyle, x: x, y: y)
      x += character.cellWidth
    }
  }

  private var lastStyle: UInt32 { UInt32(styles.count - 1) }

  fileprivate mutating func scribble(seed: UInt64) {
    var generator = SeededGenerator(seed: seed)
    func pick(_ count: Int) -> Int { .random(in: 0..<count, using: &generator) }
    func color() -> CellColor {
      [
        .terminalDefault, .indexed(UInt8(pick(16))), .indexed(UInt8(pick(256))),
        .rgb(Color(rgb: UInt32(pick(9)))), .rgb(Color(rgb: UInt32(pick(1 << 24)))),
      ][pick(5)]
    }
    switch pick(4) {
    case 0:
      let rows = pick(size.height / 3)..<size.height - pick(3)
      rotate(rows: rows, upBy: pick(2) == 0 ? 1 + pick(2) : rows.count - 1 - pick(2))
    case 1: for index in styles.indices where pick(4) > 0 { styles[index].background = color() }
    default: break
    }
    let glyphs = Array("abcxyz    ─╭é漢字😀") + ["e\u{301}", "o\u{308}\u{304}"]
    // Spaces and lines come in runs, which reach ncurses by another way than text.
    func piece() -> String {
      let glyph = glyphs[pick(glyphs.count)]
      return String(repeating: glyph, count: pick(5) == 0 ? 1 + pick(8) : 1)
    }
    for index in 0..<(seed == 0 ? 80 : 1 + pick(4)) {
      let attributes = TextAttributes(rawValue: UInt8(pick(64) & pick(64)))
      write(
        (0..<pick(20)).map { _ in piece() }.joined(),
        x: index == 0 ? size.width - 2 : pick(size.width),
        y: index == 0 ? size.height - 1 : pick(size.height),
        style: CellStyle(foreground: color(), background: color(), attributes: attributes))
    }
  }

  private mutating func rotate(rows: Range<Int>, upBy count: Int) {
    let band = rows.lowerBound * size.width..<rows.upperBound * size.width
    let cut = band.lowerBound + count * size.width
    cells.replaceSubrange(band, with: cells[cut..<band.upperBound] + cells[band.lowerBound..<cut])
  }

  fileprivate mutating func fillWithPairs(step: Int) {
    for index in cells.indices.prefix(max(size.height / 3, 2) * size.width) {
      let color = Color(rgb: UInt32(step * cells.count + index))
      styles.append(CellStyle(foreground: .rgb(color), background: .rgb(.white)))
      cells[index] = Cell(glyph: Glyph(ascii: UInt8(ascii: "x")), style: lastStyle)
    }
  }

  fileprivate mutating func drawTable(firstRow: Int) {
    for y in 0..<size.height {
      let row = firstRow + y
      let isChrome = y == 0 || y == size.height - 1
      let text = isChrome ? "Invoices" : String(repeating: "│ invoice \(row * 7919) ", count: 8)
      let stripe: Color = isChrome || row.isMultiple(of: 2) ? "#f0f0f0" : "#e0e8f0"
      write(
        text + String(repeating: " ", count: size.width), x: 0, y: y,
        style: CellStyle(foreground: .rgb("#202020"), background: .rgb(stripe)))
    }
  }
}
