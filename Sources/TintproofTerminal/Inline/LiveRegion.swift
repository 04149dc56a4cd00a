import TintproofViews

/// The rows under the cursor that are drawn again and again, and the bytes that change them.
///
/// Every move is relative, because the region's place on the screen changes when the terminal
/// scrolls or rewraps. Between frames a hidden cursor waits in the top left cell: the terminal keeps
/// it there through a resize, and drops rows below it before it pushes any into the scrollback.
struct LiveRegion {
  private(set) var hasPrintedSinceFlush: Bool = false
  private var behavior: ResizeBehavior
  private var encoder: CellEncoder
  private var shown: PennedFrame = .empty
  private var cursor: Point = .zero
  private var isCursorVisible: Bool = false
  /// The window's width, which may have changed since `shown` was drawn.
  private var width: Int

  init(behavior: ResizeBehavior, display: Display) {
    self.behavior = behavior
    encoder = CellEncoder(supportsUnicode: display.supportsUnicode)
    width = display.size.width
  }

  var height: Int { shown.height }

  /// The rows between the region's top and the cursor, or `nil` if nothing is shown.
  var rowsAboveCursor: Int? {
    guard height > 0 else { return nil }
    guard behavior == .rewraps, width < shown.frame.size.width else { return cursor.y }
    let rows = (0..<cursor.y).map { max(shown[$0].length - 1, 0) / width + 1 }
    return rows.reduce(0, +) + min(cursor.x, max(shown[cursor.y].length - 1, 0)) / width
  }

  mutating func windowChanged(width: Int, behavior: ResizeBehavior) {
    self.width = max(width, 1)
    self.behavior = behavior
  }

  /// Passes the bytes so far to `write` as one synchronized update, if there are any.
  mutating func flush(to write: ([UInt8]) -> Void) {
    guard !encoder.buffer.bytes.isEmpty else { return }
    write(Sequences.beginFrame.utf8 + encoder.buffer.bytes + Sequences.endFrame.utf8)
    encoder.buffer.removeAll()
    hasPrintedSinceFlush = false
  }

  /// Erases from `rows` above the cursor down, and leaves the cursor there.
  mutating func erase(rowsAboveCursor rows: Int) {
    setCursor(isVisible: false)
    if rows > 0 { encoder.buffer.appendSequence(rows, "A") }
    encoder.buffer.append(behavior.eraseSequence)
    forget()
  }

  /// Takes it that nothing is shown, and that the cursor is hidden at the start of an empty row.
  mutating func forget() {
    shown = .empty
    cursor = .zero
    isCursorVisible = false
  }

  /// Writes ordinary output where the region was. It must have been erased.
  mutating func print(_ lines: some Sequence<UInt8>) {
    for byte in lines {
      // In raw mode a line feed does not return to the first column.
      if byte == UInt8(ascii: "\n") { encoder.buffer.append(UInt8(ascii: "\r")) }
      encoder.buffer.append(byte)
    }
    // The output may have left a colour on.
    encoder.resetPen(always: true)
    hasPrintedSinceFlush = true
  }

  /// Draws what differs in `frame`, which has at least one row and is as wide as the last.
  mutating func draw(_ frame: Frame, cornerStyle: String?) {
    let next = PennedFrame(frame)
    let start = encoder.buffer.bytes.count
    var row = cursor.y
    var hasBegun = false
    let opening = (height == 0 ? behavior.startSequence : "") + Sequences.wrapOff
    func move(to y: Int, in buffer: inout EscapeBuffer) {
      // If the window has just got narrower, a row that wrapped would put every later move off.
      if !hasBegun { buffer.append(opening) }
      hasBegun = true
      if y < row { buffer.appendSequence(row - y, "A") }
      // Unlike a move down, a line feed scrolls on the last row.
      for _ in 0..<max(y - row, 0) { buffer.append(UInt8(ascii: "\n")) }
      row = y
    }
    for y in 0..<next.height {
      encoder.encode(next[y], over: shown[y], cornerStyle: y == 0 ? cornerStyle : nil) {
        encoder, _ in
        encoder.leaveRow()
        move(to: y, in: &encoder.buffer)
      }
    }
    encoder.resetPen()
    if next.height != height {
      move(to: next.height - (next.height > height ? 1 : 0), in: &encoder.buffer)
    }
    if next.height < height { encoder.buffer.append(Sequences.eraseFromRow) }

    let place = frame.showsCursor ? frame.cursorPosition : .zero
    if encoder.buffer.bytes.count > start || place != cursor {
      move(to: place.y, in: &encoder.buffer)
      encoder.move(to: place.x)
      encoder.buffer.append(Sequences.wrapOn)
    }
    setCursor(isVisible: frame.showsCursor)
    cursor = place
    shown = next
  }

  private mutating func setCursor(isVisible: Bool) {
    if isVisible != isCursorVisible {
      encoder.buffer.append(Sequences.cursor(isVisible: isVisible))
    }
    isCursorVisible = isVisible
  }
}
