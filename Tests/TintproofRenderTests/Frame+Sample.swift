import Tintproof
import TintproofViews

extension Frame {
  /// A frame of styled pieces, row by row. Only `漢` is wide.
  init(_ rows: [[(String, CellStyle)]], width: Int, appearance: Appearance = .light) {
    self.init(size: Size(width: width, height: rows.count), appearance: appearance)
    for (y, row) in rows.enumerated() {
      var x = 0
      for (text, style) in row {
        styles.append(style)
        for character in text {
          let columns = character == "漢" ? 2 : 1
          put(glyph(for: character, width: columns), style: UInt32(styles.count - 1), x: x, y: y)
          x += columns
        }
      }
    }
  }

  init(_ lines: String..., style: CellStyle = CellStyle(), width: Int) {
    self.init(lines.map { [($0, style)] }, width: width)
  }
}
