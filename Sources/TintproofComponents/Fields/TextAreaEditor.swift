import TintproofViews

/// The text of a ``TextArea`` or a ``PromptEditor`` as it is laid out, scrolled and edited.
struct TextAreaEditor {
  private(set) var buffer: TextBuffer
  private(set) var rows: WrappedRows
  /// The first visible row.
  private(set) var top: Int = 0

  private var height: Int
  /// The column that Up and Down return to after passing through a shorter row.
  private var goalColumn: Int?

  init(_ text: String, size: Size) {
    buffer = TextBuffer(text)
    rows = WrappedRows(buffer.characters, width: size.width)
    height = size.height
    // Long text is first shown from its start, so the cursor goes there to stay visible.
    if rows.ranges.count > height { buffer.move(to: 0) }
  }

  var cursor: Point { rows.point(of: buffer.cursor) }
  var visibleRows: Range<Int> { top..<min(top + height, rows.ranges.count) }

  /// Takes text that the app has changed.
  mutating func replaceText(with text: String, keepingHistory: Bool) {
    guard text != buffer.text else { return }
    edit { $0.replaceText(with: text, keepingHistory: keepingHistory) }
  }

  /// Changes the buffer, wraps its text again and scrolls to the cursor.
  mutating func edit(_ change: (inout TextBuffer) -> Void) {
    change(&buffer)
    rows = WrappedRows(buffer.characters, width: rows.width)
    goalColumn = nil
    revealCursor()
  }

  mutating func resize(to size: Size) {
    guard size != Size(width: rows.width, height: height) else { return }
    rows = WrappedRows(buffer.characters, width: size.width)
    height = size.height
    revealCursor()
  }

  /// Returns whether it handled `event`. A mouse position is relative to the first visible cell.
  mutating func handle(_ event: Event) -> Bool {
    let before = buffer.text
    let column = goalColumn ?? cursor.x
    goalColumn = nil
    switch event {
    case .key(let key):
      guard moveVertically(key, column: column) || apply(key) else { return false }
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

  private mutating func apply(_ key: Key) -> Bool {
    let typed = key.unshifted == .enter ? "\n" : key.character
    guard let typed else { return buffer.apply(key) }
    buffer.type(typed)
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
    goalColumn = column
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

/// Where text breaks into rows: after a space or tab if possible, and otherwise between any two
/// characters.
struct WrappedRows {
  /// The characters of each row, without a line break. There is always a row.
  private(set) var ranges: [Range<Int>] = []
  let width: Int

  /// The columns that each character takes. A tab reaches to the next tab stop or the end of its row.
  private(set) var widths: [Int]

  /// The distance between tab stops, which count from the start of each drawn row.
  private static let tabWidth: Int = 8

  /// A row may end with one space or tab past `width`, so that the next row does not start with it.
  init(_ characters: [Character], width: Int) {
    self.width = width
    widths = characters.map { $0.isNewline ? 0 : String($0).cellWidth }
    var start = 0
    var wordStart = 0
    var used = 0
    for (index, character) in characters.enumerated() {
      if character.isNewline {
        ranges.append(start..<index)
        start = index + 1
        used = 0
        continue
      }
      let isBlank = character == " " || character == "\t"
      while used + (isBlank ? 0 : widths[index]) > width && start < index {
        let end = wordStart > start ? wordStart : index
        ranges.append(start..<end)
        start = end
        used = widths[end..<index].reduce(0, +)
      }
      if character == "\t" {
        widths[index] = max(min(Self.tabWidth - used % Self.tabWidth, width - used), 1)
      }
      used += widths[index]
      if isBlank { wordStart = index + 1 }
    }
    ranges.append(start..<characters.count)
  }

  /// Where the cursor shows when it is before the character at `index`.
  func point(of index: Int) -> Point {
    let row = ranges.lastIndex { $0.lowerBound <= index } ?? 0
    return Point(x: widths[ranges[row].lowerBound..<index].reduce(0, +), y: row)
  }

  /// The cursor position that is nearest to `point` and shows on its row.
  func index(at point: Point) -> Int {
    guard point.y >= 0 else { return 0 }
    guard point.y < ranges.count else { return widths.count }
    let range = ranges[point.y]
    var used = 0
    let hit = range.first {
      used += widths[$0]
      return used > point.x
    }
    let wraps = point.y + 1 < ranges.count && ranges[point.y + 1].lowerBound == range.upperBound
    return hit ?? range.upperBound - (wraps ? 1 : 0)
  }
}
