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
  ///
  /// - Parameter blanks: A space in each of the frame's styles.
  mutating func write(_ row: PennedRow, y: Int, blanks: [cchar_t]) -> Bool {
    let needsOverlay = writeText(of: row, y: y, blanks: blanks)
    // Text that lands on half of a wide glyph blanks the other half, so the repeats go after it.
    for (var character, columns) in repeats {
      mvwhline_set(
        tp_next_screen(), Int32(y), Int32(columns.lowerBound), &character, Int32(columns.count))
    }
    repeats.removeAll(keepingCapacity: true)
    return needsOverlay
  }

  private mutating func writeText(of row: PennedRow, y: Int, blanks: [cchar_t]) -> Bool {
    var x = 0
    var textStart = 0
    var needsOverlay = false
    // The column whose style is in use.
    var source = 0
    while x < row.width {
      let glyph = row.glyph(at: x)
      let end = row.endOfRun(at: x, upTo: row.width)
      // A change of style costs as much as sixty characters, so spaces use a neighbour's if they can.
      if !glyph.isSpace {
        source = x
      } else if !row.pen(at: source).canDrawSpace(of: row.pen(at: x)) {
        source = end < row.width && row.pen(at: end).canDrawSpace(of: row.pen(at: x)) ? end : x
      }
      let (character, isPlaceholder) = character(for: glyph, on: blanks[row.style(at: source)])
      needsOverlay = needsOverlay || isPlaceholder && supportsUnicode
      if end - x >= Self.shortestRepeat {
        flushText(x: textStart, y: y)
        repeats.append((character, x..<end))
        textStart = end
      } else {
        for _ in x..<end { text.append(character) }
      }
      x = end
      guard glyph.bits >= 0x80, glyph.isWide else { continue }
      // ncurses fills the right half of a wide glyph itself.
      if isPlaceholder { text.append(character) }
      x += 1
    }
    flushText(x: textStart, y: y)
    return needsOverlay
  }

  @inline(__always)
  private func character(for glyph: Glyph, on blank: cchar_t) -> (cchar_t, isPlaceholder: Bool) {
    var character = blank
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
