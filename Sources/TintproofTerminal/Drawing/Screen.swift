internal import CNcurses
import TintproofViews

/// Shows frames, by handing ncurses only the cells that changed.
struct Screen {
  /// No glyph and pen come to this, so it differs from every cell.
  private static let unknown: UInt64 = .max

  private let output: Descriptor
  private let supportsUnicode: Bool
  private var pens: PenCache
  private var size: Size = .zero
  /// The glyph and the pen of each cell, since a frame's style indexes mean nothing in the next.
  private var shown: [UInt64] = []
  private var clusters: [Character] = []
  private var cursor: Frame.Cursor?
  private var overlay: Overlay = Overlay()
  /// Room for one row, kept between frames.
  private var line: [cchar_t] = []

  init(curses: Curses, output: Descriptor, supportsUnicode: Bool) {
    self.output = output
    self.supportsUnicode = supportsUnicode
    pens = PenCache(curses: curses)
  }

  /// Has the next frame drawn from scratch, because the terminal may be showing anything.
  mutating func invalidate() {
    size = .zero
  }

  mutating func show(_ frame: Frame) {
    guard !frame.cells.isEmpty else { return }
    let isFresh = frame.size != size || pens.isFull
    if isFresh { startOver(size: frame.size) }
    let hasChanged = stage(frame)
    guard hasChanged || frame.cursor != cursor else { return }

    let position = Point(
      x: min(max(frame.cursor?.position.x ?? 0, 0), size.width - 1),
      y: min(max(frame.cursor?.position.y ?? 0, 0), size.height - 1))
    // The region matters in a window taller than the largest frame.
    let reset = isFresh ? Sequences.plain + Sequences.scroll(rows: size.height) : ""
    output.write(Sequences.beginFrame + reset)
    wmove(tp_next_screen(), Int32(position.y), Int32(position.x))
    doupdate()
    var ending = hasChanged ? overlay.sequence(for: frame, returningTo: position) : ""
    let isVisible = frame.cursor?.isVisible == true
    if isFresh || isVisible != (cursor?.isVisible == true) {
      ending += Sequences.cursor(isVisible: isVisible)
    }
    output.write(ending + Sequences.endFrame)
    cursor = frame.cursor
  }

  private mutating func startOver(size: Size) {
    if pens.isFull { pens.reset() }
    self.size = size
    resize_term(Int32(size.height), Int32(size.width))
    clearok(tp_shown_screen(), true)
    shown = Array(repeating: Self.unknown, count: size.width * size.height)
    line = Array(repeating: cchar_t(), count: size.width)
    overlay = Overlay()
  }

  /// Copies what changed to ncurses, and returns whether anything did.
  private mutating func stage(_ frame: Frame) -> Bool {
    if frame.clusters != clusters {
      clusters = frame.clusters
      // The same index may now be another cluster.
      for y in overlay.rows {
        shown.replaceSubrange(
          y * size.width..<(y + 1) * size.width,
          with: repeatElement(Self.unknown, count: size.width))
      }
    }
    let pens = frame.styles.map { self.pens.pen(for: $0) }
    let ids = pens.map { UInt64($0.id) << 32 }
    var hasChanged = false
    for y in 0..<size.height {
      guard let changed = record(frame.cells, in: y * size.width..<(y + 1) * size.width, ids: ids)
      else { continue }
      stage(frame.cells, in: changed, pens: pens)
      hasChanged = true
    }
    return hasChanged
  }

  /// Notes the cells of one row as shown, and returns the span of those that were not.
  private mutating func record(_ cells: [Cell], in row: Range<Int>, ids: [UInt64]) -> Range<Int>? {
    var (start, end) = (row.upperBound, row.lowerBound)
    shown.withUnsafeMutableBufferPointer { shown in
      for index in row {
        let cell = ids[Int(cells[index].style)] | UInt64(cells[index].glyph.bits)
        guard cell != shown[index] else { continue }
        shown[index] = cell
        start = min(start, index)
        end = index + 1
      }
    }
    guard start < end else { return nil }
    return (cells[start].glyph == .continuation ? start - 1 : start)..<end
  }

  /// Writes straight to ncurses' next screen, which saves the copy that `wnoutrefresh` would make.
  private mutating func stage(_ cells: [Cell], in span: Range<Int>, pens: [Pen]) {
    let (y, x) = span.lowerBound.quotientAndRemainder(dividingBy: size.width)
    var count = 0
    var hasOverlay = false
    line.withUnsafeMutableBufferPointer { [supportsUnicode] line in
      for index in span {
        let glyph = cells[index].glyph
        // ncurses fills the right half of a wide glyph itself.
        if glyph.bits == 0 { continue }
        line[count] = pens[Int(cells[index].style)].blank
        if glyph.bits < 0x80 {
          line[count].chars.0 = wchar_t(glyph.bits)
        } else if supportsUnicode, let scalar = glyph.scalarForCurses {
          line[count].chars.0 = wchar_t(scalar.value)
        } else {
          // The attribute draws nothing. It tells ncurses that this is no ordinary space.
          if supportsUnicode {
            line[count].attr |= tp_protected
          } else {
            line[count].chars.0 = 0x3f
          }
          hasOverlay = supportsUnicode
          if glyph.isWide {
            line[count + 1] = line[count]
            count += 1
          }
        }
        count += 1
      }
    }
    if hasOverlay { overlay.rows.insert(y) }
    mvwadd_wchnstr(tp_next_screen(), Int32(y), Int32(x), line, Int32(count))
  }
}
