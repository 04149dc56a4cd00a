internal import CNcurses
import TintproofViews

/// Writes rows straight to ncurses' next screen, which saves the copy that `wnoutrefresh` makes.
///
/// ncurses measures each character of a string, but not of a repeated one. Most of a screen is
/// runs of spaces and lines, so those go to it as repeats.
struct RowWriter {
  private static let shortestRepeat: Int = 4

  private let supportsUnicode: Bool
  /// Buffers for one row. They are properties so that their capacity is reused.
  private var text: [cchar_t] = []
  private var repeats: [(character: cchar_t, columns: Range<Int>)] = []

  init(supportsUnicode: Bool) {
    self.supportsUnicode = supportsUnicode
  }

  /// Writes one row, and returns whether it left blanks for an ``Overlay`` to draw on.
  mutating func write(row y: Int, of frame: Frame, styles: [CursesStyle]) -> Bool {
    let needsOverlay = frame.row(y).withUnsafeBufferPointer {
      writeText(of: $0, styles: styles, y: y)
    }
    // Text that lands on half of a wide glyph blanks the other half, so the repeats go after it.
    for (var character, columns) in repeats {
      mvwhline_set(
        tp_next_screen(), Int32(y), Int32(columns.lowerBound), &character, Int32(columns.count))
    }
    repeats.removeAll(keepingCapacity: true)
    return needsOverlay
  }

  private mutating func writeText(of row: UnsafeBufferPointer<Cell>, styles: [CursesStyle], y: Int)
    -> Bool
  {
    var x = 0
    var textStart = 0
    var needsOverlay = false
    var style = styles[Int(row[0].style)]
    while x < row.count {
      let cell = row[x]
      let end = row.endOfRun(at: x)
      let isSpace = cell.glyph.isSpace
      let own = styles[Int(cell.style)]
      // A change of style costs as much as sixty characters, so spaces use a neighbour's if they can.
      if !isSpace {
        style = own
      } else if !style.canDrawSpace(of: own) {
        let next = end < row.count ? styles[Int(row[end].style)] : own
        style = next.canDrawSpace(of: own) ? next : own
      }
      let (character, isPlaceholder) = character(for: cell.glyph, in: style)
      needsOverlay = needsOverlay || isPlaceholder && supportsUnicode
      if end - x >= Self.shortestRepeat {
        flushText(x: textStart, y: y)
        repeats.append((character, x..<end))
        textStart = end
      } else {
        for _ in x..<end { text.append(character) }
      }
      x = end
      guard cell.glyph.bits >= 0x80, cell.glyph.isWide else { continue }
      // ncurses fills the right half of a wide glyph itself.
      if isPlaceholder { text.append(character) }
      x += 1
    }
    flushText(x: textStart, y: y)
    return needsOverlay
  }

  @inline(__always)
  private func character(for glyph: Glyph, in style: CursesStyle) -> (cchar_t, isPlaceholder: Bool)
  {
    var character = style.blank
    if glyph.bits < 0x80 {
      character.chars.0 = wchar_t(glyph.bits)
    } else if !supportsUnicode {
      character.chars.0 = wchar_t(UInt8(ascii: "?"))
      return (character, true)
    } else if let scalar = glyph.scalarForCurses {
      character.chars.0 = wchar_t(scalar.value)
    } else {
      // The attribute draws nothing. It tells ncurses that this is no ordinary space.
      character.attr |= tp_protected
      return (character, true)
    }
    return (character, false)
  }

  private mutating func flushText(x: Int, y: Int) {
    guard !text.isEmpty else { return }
    mvwadd_wchnstr(tp_next_screen(), Int32(y), Int32(x), text, Int32(text.count))
    text.removeAll(keepingCapacity: true)
  }
}

extension UnsafeBufferPointer<Cell> {
  /// Compares fields, because another module's `==` would be a call for each cell.
  fileprivate func endOfRun(at start: Int) -> Int {
    let glyph = self[start].glyph.bits
    let style = self[start].style
    var end = start + 1
    while end < count, self[end].glyph.bits == glyph, self[end].style == style { end += 1 }
    return end
  }
}
