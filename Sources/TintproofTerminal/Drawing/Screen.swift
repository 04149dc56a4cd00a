internal import CNcurses
import TintproofViews

/// Shows frames, by handing ncurses only the rows that changed.
struct Screen {
  /// An update within both limits fits ncurses' buffer, so it reaches the terminal in one piece
  /// and cannot tear. Marking it as synchronized would make three writes of it.
  private static let oneWrite: (rows: Int, bytes: Int) = (2, 4_000)

  private let output: Descriptor
  private var pens: PenCache
  private var writer: RowWriter
  private var shown: PennedFrame?
  private var cursor: Frame.Cursor?
  private var overlay: Overlay = Overlay()

  init(curses: Curses, output: Descriptor, supportsUnicode: Bool) {
    self.output = output
    pens = PenCache(curses: curses)
    writer = RowWriter(supportsUnicode: supportsUnicode)
  }

  /// Has the next frame drawn from scratch, because the terminal may be showing anything.
  mutating func invalidate() {
    shown = nil
  }

  mutating func show(_ frame: Frame) {
    guard !frame.cells.isEmpty else { return }
    let size = frame.size
    let isFresh = size != shown?.frame.size || pens.isFull
    if isFresh { startOver(size: size) }
    let changedRows = stage(frame)
    let hasChanged = !changedRows.isEmpty
    guard hasChanged || frame.cursor != cursor else { return }

    let position = Point(
      x: min(max(frame.cursor?.position.x ?? 0, 0), size.width - 1),
      y: min(max(frame.cursor?.position.y ?? 0, 0), size.height - 1))
    // The region matters in a window taller than the largest frame.
    let reset = isFresh ? Sequences.plain + Sequences.scroll(rows: size.height) : ""
    let isInParts = isFresh || !fitsOneWrite(changedRows, of: frame) || !overlay.rows.isEmpty
    if isInParts { output.write(Sequences.beginFrame + reset) }
    wmove(tp_next_screen(), Int32(position.y), Int32(position.x))
    doupdate()
    var ending = hasChanged ? overlay.sequence(for: frame, returningTo: position) : ""
    let isVisible = frame.cursor?.isVisible == true
    if isFresh || isVisible != (cursor?.isVisible == true) {
      ending += Sequences.cursor(isVisible: isVisible)
    }
    if isInParts { ending += Sequences.endFrame }
    if !ending.isEmpty { output.write(ending) }
    cursor = frame.cursor
  }

  private func fitsOneWrite(_ rows: [Int], of frame: Frame) -> Bool {
    rows.count <= Self.oneWrite.rows
      && rows.reduce(0) { $0 + Self.mostBytes(for: frame.row($1)) } <= Self.oneWrite.bytes
  }

  /// Four for a character, and 64 to change the attributes and both colours.
  private static func mostBytes(for row: ArraySlice<Cell>) -> Int {
    4 * row.count + 64 * (1 + zip(row, row.dropFirst()).count { $0.style != $1.style })
  }

  private mutating func startOver(size: Size) {
    if pens.isFull { pens.reset() }
    resize_term(Int32(size.height), Int32(size.width))
    clearok(tp_shown_screen(), true)
    (shown, overlay) = (nil, Overlay())
  }

  /// Copies the rows that changed to ncurses, and returns them.
  private mutating func stage(_ frame: Frame) -> [Int] {
    let next = PennedFrame(frame: frame, pens: frame.styles.map { pens.pen(for: $0) })
    var rows = shown.map(next.rows(differingFrom:)) ?? Array(0..<frame.size.height)
    // The same index may now be another cluster.
    if frame.clusters != shown?.frame.clusters { rows += overlay.rows.subtracting(rows) }
    for y in rows {
      let needsOverlay = writer.write(row: y, of: next)
      if needsOverlay { overlay.rows.insert(y) }
    }
    shown = next
    return rows
  }
}
