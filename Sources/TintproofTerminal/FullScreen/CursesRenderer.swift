internal import CNcurses
import TintproofViews

/// Draws frames with ncurses, passing it only the rows that changed.
struct CursesRenderer {
  /// An update within both limits fits ncurses' output buffer, so it is one write and cannot tear.
  /// Wrapping it in synchronized output would take three writes.
  private static let oneWrite: (rows: Int, bytes: Int) = (2, TerminfoEntry.outputBufferSize)

  private let output: TerminalOutput
  private var styles: CursesStyleCache
  private var writer: RowWriter
  private var shown: CursesFrame?
  private var cursor: Frame.Cursor?
  private var overlay: Overlay = Overlay()

  init(curses: Curses, output: TerminalOutput, supportsUnicode: Bool) {
    self.output = output
    styles = CursesStyleCache(curses: curses)
    writer = RowWriter(supportsUnicode: supportsUnicode)
  }

  /// Makes the next frame a full redraw.
  mutating func invalidate() {
    shown = nil
  }

  mutating func show(_ frame: Frame) {
    guard !frame.cells.isEmpty else { return }
    let size = frame.size
    let isFullRedraw = size != shown?.frame.size || styles.isFull
    if isFullRedraw { prepareFullRedraw(size: size) }
    let changedRows = stage(frame)
    let hasChanged = !changedRows.isEmpty
    guard hasChanged || frame.cursor != cursor else { return }

    let position = Point(
      x: min(max(frame.cursor?.position.x ?? 0, 0), size.width - 1),
      y: min(max(frame.cursor?.position.y ?? 0, 0), size.height - 1))
    // The scroll region is needed in a window that is taller than the largest frame.
    let reset = isFullRedraw ? Sequences.plain + Sequences.scroll(rows: size.height) : ""
    let isSynchronized =
      isFullRedraw || !fitsOneWrite(changedRows, of: frame) || !overlay.rows.isEmpty
    if isSynchronized { output.write(Sequences.beginFrame + reset) }
    wmove(tp_next_screen(), Int32(position.y), Int32(position.x))
    doupdate()
    var trailer = hasChanged ? overlay.sequence(for: frame, returningTo: position) : ""
    let isVisible = frame.cursor?.isVisible == true
    if isFullRedraw || isVisible != (cursor?.isVisible == true) {
      trailer += Sequences.cursor(isVisible: isVisible)
    }
    if isSynchronized { trailer += Sequences.endFrame }
    if !trailer.isEmpty { output.write(trailer) }
    cursor = frame.cursor
  }

  private func fitsOneWrite(_ rows: [Int], of frame: Frame) -> Bool {
    rows.count <= Self.oneWrite.rows
      && rows.reduce(0) { $0 + Self.maximumBytes(for: frame.row($1)) } <= Self.oneWrite.bytes
  }

  /// A character takes at most 4 bytes, and a change of attributes and both colours at most 64.
  private static func maximumBytes(for row: ArraySlice<Cell>) -> Int {
    4 * row.count + 64 * (1 + zip(row, row.dropFirst()).count { $0.style != $1.style })
  }

  private mutating func prepareFullRedraw(size: Size) {
    if styles.isFull { styles.reset() }
    resize_term(Int32(size.height), Int32(size.width))
    clearok(tp_shown_screen(), true)
    shown = nil
    overlay = Overlay()
  }

  /// Copies the rows that changed to ncurses, and returns them.
  private mutating func stage(_ frame: Frame) -> [Int] {
    let next = CursesFrame(frame: frame, styles: frame.styles.map { styles.style(for: $0) })
    var rows = shown.map(next.rows(differingFrom:)) ?? Array(0..<frame.size.height)
    // A cluster index may now refer to a different cluster, so redraw the rows that have any.
    if frame.clusters != shown?.frame.clusters { rows += overlay.rows.subtracting(rows) }
    for y in rows {
      let needsOverlay = writer.write(row: y, of: next)
      if needsOverlay { overlay.rows.insert(y) }
    }
    shown = next
    return rows
  }
}
