internal import CNcurses
import TintproofRender
import TintproofViews

/// Draws the characters that ncurses would corrupt. ncurses is given blanks in their place.
///
/// ncurses drops the rest of a cluster from its second spacing scalar, which breaks flags, joined
/// emoji and Devanagari, and it cannot place a scalar that the C library measures differently.
struct Overlay {
  /// The rows that may have such characters.
  var rows: Set<Int> = []

  /// What to write after an update, in which ncurses may have redrawn any of the blanks. It starts
  /// and ends in the plain style, as ncurses does.
  mutating func sequence(for frame: Frame, returningTo cursor: Point) -> String {
    var text = ""
    var style = CellStyle()
    for y in rows.sorted() {
      let row = Self.sequence(for: frame, y: y, style: &style)
      if row.isEmpty { rows.remove(y) }
      text += row
    }
    return text.isEmpty ? "" : text + Sequences.plain + Sequences.move(to: cursor)
  }

  /// Terminals disagree on a cluster's width. So each is placed by itself, and the cells that it
  /// might have run over are drawn again, which keeps the rest of the row where it belongs.
  private static func sequence(for frame: Frame, y: Int, style: inout CellStyle) -> String {
    var text = ""
    var overrun = 0
    var isCursorHere = false
    for (x, cell) in frame.row(y).enumerated() where cell.glyph != .continuation {
      let needsOverlay = cell.glyph.bits >= 0x80 && cell.glyph.scalarForCurses == nil
      guard needsOverlay || x < overrun, let character = frame.character(of: cell.glyph) else {
        isCursorHere = false
        continue
      }
      let move = Sequences.move(to: Point(x: x, y: y))
      text +=
        (isCursorHere ? "" : move) + frame.styles[Int(cell.style)].escapeSequence(after: style)
      style = frame.styles[Int(cell.style)]
      // A terminal that draws it narrower would leave half of the previous glyph visible.
      if needsOverlay, cell.glyph.isWide { text += "  " + move }
      let end = needsOverlay ? x + character.widestRendering : x
      // With wrapping always off, a mark in the last column would join the cell before its own.
      let mightWrap = end > frame.size.width
      text += mightWrap ? "\(Sequences.wrapOff)\(character)\(Sequences.wrapOn)" : "\(character)"
      overrun = max(overrun, end)
      isCursorHere = !needsOverlay
    }
    return text
  }
}

extension Glyph {
  /// The scalar, if ncurses will give it the same cells as the frame does.
  var scalarForCurses: Unicode.Scalar? {
    guard let scalar, wcwidth(wchar_t(scalar.value)) == (isWide ? 2 : 1) else { return nil }
    return scalar
  }
}

extension Character {
  /// The most cells that a terminal might use: it may draw each scalar separately, or treat
  /// one that it does not know as wide.
  var widestRendering: Int {
    guard unicodeScalars.count > 1 else { return 2 }
    return unicodeScalars.reduce(0) { $0 + ($1 == "\u{fe0f}" ? 1 : $1.cellWidth) }
  }
}
