import TintproofViews

/// The text of a ``TextArea`` as it is laid out, scrolled and edited.
struct TextAreaEditor {
  private(set) var buffer: TextBuffer
  private(set) var rows: WrappedRows
  /// The first row in sight.
  private(set) var top: Int = 0

  private var height: Int
  /// The column that up and down aim for, so that a short row on the way does not lose it.
  private var goal: Int?

  init(_ text: String, size: Size) {
    buffer = TextBuffer(text)
    rows = WrappedRows(buffer.characters, width: size.width)
    height = size.height
    // Long text opens at its start, and the cursor must be in sight.
    if rows.ranges.count > height { buffer.move(to: 0) }
  }

  var cursor: Point { rows.point(of: buffer.cursor) }
  var visibleRows: Range<Int> { top..<min(top + height, rows.ranges.count) }

  mutating func resize(to size: Size) {
    guard size != Size(width: rows.width, height: height) else { return }
    (rows, height) = (WrappedRows(buffer.characters, width: size.width), size.height)
    revealCursor()
  }

  /// Returns whether it used `event`. A mouse position counts from the first cell in sight.
  mutating func handle(_ event: Event) -> Bool {
    let (before, column) = (buffer.text, goal ?? cursor.x)
    goal = nil
    switch event {
    case .key(let key):
      guard moveVertically(key, column: column) || edit(key) else { return false }
    case .paste(let pasted): buffer.insert(String(pasted.map { $0.isNewline ? "\n" : $0 }))
    case .mouse(let mouse):
      if mouse.action == .scrollUp { return scroll(to: top - 3) }
      if mouse.action == .scrollDown { return scroll(to: top + 3) }
      guard mouse.action == .press || mouse.action == .drag else { return false }
      let point = Point(x: mouse.position.x, y: top + mouse.position.y)
      buffer.move(to: rows.index(at: point), selecting: mouse.action == .drag)
    @unknown default: return false
    }
    if buffer.text != before { rows = WrappedRows(buffer.characters, width: rows.width) }
    revealCursor()
    return true
  }

  private mutating func edit(_ key: Key) -> Bool {
    guard let character = key == .enter ? "\n" : key.character else { return buffer.apply(key) }
    buffer.insert(String(character))
    return true
  }

  private mutating func moveVertically(_ key: Key, column: Int) -> Bool {
    let step: Int
    switch key.unshifted {
    case .up, .control("p"): step = -1
    case .down, .control("n"): step = 1
    case .pageUp: step = -max(height, 1)
    case .pageDown: step = max(height, 1)
    default: return false
    }
    let isSelecting = key.modifiers.contains(.shift)
    let row = isSelecting ? cursor.y + step : min(max(cursor.y + step, 0), rows.ranges.count - 1)
    // Past the first or last row, the key moves the focus instead.
    guard row != cursor.y else { return false }
    buffer.move(to: rows.index(at: Point(x: column, y: row)), selecting: isSelecting)
    goal = column
    return true
  }

  private mutating func revealCursor() {
    let row = cursor.y
    scroll(to: min(max(top, row - height + 1), row))
  }

  @discardableResult
  private mutating func scroll(to row: Int) -> Bool {
    let before = top
    top = max(min(row, rows.ranges.count - height), 0)
    return top != before
  }
}
