import TintproofViews

/// Scrolls, selects, searches and copies in a ``CodeView``, as it is laid out in one frame.
@MainActor
struct CodeController {
  let state: CodeViewState
  let options: CodeOptions
  let layout: CodeLayout
  /// The rows of the view that are on the screen. A scroll view around it may hide some.
  let visibleRows: Range<Int>
  let context: ViewContext

  private static let confirmationTime: Duration = .seconds(2)

  var query: Binding<String> { state.query(for: options) }

  /// The row of the whole text that is at the top of the view.
  var top: Int { min(layout.row(at: state.top), layout.lastTop) }

  /// The rows of the whole text that are on the screen.
  var shownRows: Range<Int> {
    let rows = visibleRows.clamped(to: 0..<layout.code.height)
    return (top + rows.lowerBound..<top + rows.upperBound).clamped(to: 0..<layout.rows.rowCount)
  }

  /// Where keys start from: the selection's moving end, or else the first row on the screen.
  var cursor: CodePosition {
    state.selection?.cursor ?? layout.position(atRow: shownRows.lowerBound)
  }

  private var lines: SourceLines { state.text.lines }

  /// Takes in what the app has changed since the last frame, and goes on with the search.
  func update() {
    state.left = min(state.left, layout.lastLeft)
    updateSelection()
    updateSearch()
  }
}

// MARK: Scrolling

extension CodeController {
  /// Returns whether the view moved.
  @discardableResult
  func scroll(toRow row: Int) -> Bool {
    let before = top
    state.top = layout.position(atRow: min(row, layout.lastTop))
    return top != before
  }

  /// Returns whether the view moved.
  @discardableResult
  func scroll(toColumn column: Int) -> Bool {
    let before = state.left
    state.left = min(max(column, 0), layout.lastLeft)
    return state.left != before
  }

  /// Scrolls as little as possible to show `rows`, or the first of them if they do not all fit.
  private func reveal(_ rows: Range<Int>) {
    scroll(toRow: min(max(top, rows.upperBound - layout.code.height), rows.lowerBound))
  }

  /// Puts `rows` in the middle unless they are in view, so that a jump shows the code around them.
  private func jump(to rows: Range<Int>) {
    guard rows.lowerBound < top || rows.upperBound > top + layout.code.height else { return }
    scroll(toRow: rows.lowerBound - max(layout.code.height - rows.count, 0) / 2)
  }
}

// MARK: Selecting

extension CodeController {
  /// Moves the cursor to `position`, and selects its line or all those back to the anchor.
  func select(_ position: CodePosition, extending: Bool) {
    guard !lines.isEmpty else { return }
    let anchor = extending ? state.selection?.anchor ?? cursor.line : position.line
    setSelection(CodeViewState.Selection(anchor: anchor, cursor: position))
    let row = layout.row(at: position)
    let whole = layout.rows.rows(ofLine: position.line)
    reveal(whole.count <= layout.code.height ? whole : row..<row + 1)
  }

  /// Moves the cursor a line down (1) or up (-1). With no selection, it selects where it is.
  func step(_ direction: Int, extending: Bool) {
    guard !lines.isEmpty else { return }
    guard state.selection != nil || extending else { return select(cursor, extending: false) }
    let rows = layout.rows.rows(ofLine: cursor.line)
    // A line that is taller than the view is read a row at a time.
    let row =
      rows.count > shownRows.count
      ? layout.row(at: cursor) + direction : direction > 0 ? rows.upperBound : rows.lowerBound - 1
    select(layout.position(atRow: row), extending: extending)
  }

  /// Moves the view and the cursor a page down (1) or up (-1).
  func page(_ direction: Int, extending: Bool) {
    let distance = direction * max(shownRows.count - 1, 1)
    let newTop = top + distance
    select(layout.position(atRow: layout.row(at: cursor) + distance), extending: extending)
    let row = layout.row(at: cursor)
    scroll(toRow: newTop)
    reveal(row..<row + 1)
  }

  func selectAll() {
    guard !lines.isEmpty else { return }
    setSelection(CodeViewState.Selection(anchor: lines.count - 1, cursor: CodePosition(line: 0)))
  }

  func setSelection(_ selection: CodeViewState.Selection?) {
    state.selection = selection
    let numbers = selection.map {
      $0.lines.lowerBound + options.firstNumber...$0.lines.upperBound + options.firstNumber
    }
    if options.selection?.wrappedValue != numbers { options.selection?.wrappedValue = numbers }
  }

  /// Copies the selected lines, or all of them if none is selected.
  func copy() {
    let selected = state.selection.map { Range($0.lines) } ?? lines.indices
    context.environment.app.copy(lines[selected].joined(separator: "\n"))
    state.confirmsCopyUntil = context.time + Self.confirmationTime
  }

  private func updateSelection() {
    guard let binding = options.selection else {
      if (state.selection?.lines.upperBound ?? -1) >= lines.count { state.selection = nil }
      return
    }
    let wanted = binding.wrappedValue.flatMap(lines(numbered:))
    guard wanted != state.selection?.lines else { return }
    state.selection = wanted.map {
      CodeViewState.Selection(anchor: $0.lowerBound, cursor: CodePosition(line: $0.upperBound))
    }
    guard let wanted else { return }
    let first = layout.rows.rows(ofLine: wanted.lowerBound)
    jump(to: first.lowerBound..<layout.rows.rows(ofLine: wanted.upperBound).upperBound)
  }

  /// The lines that exist among `numbers`.
  private func lines(numbered numbers: ClosedRange<Int>) -> ClosedRange<Int>? {
    let first = options.firstNumber
    let lower = max(numbers.lowerBound, first)
    let upper = min(numbers.upperBound, first + lines.count - 1)
    return lower <= upper ? lower - first...upper - first : nil
  }
}

// MARK: Searching

extension CodeController {
  /// Moves to the next match or the one before: from the current match if the cursor is on its
  /// line, or else from the cursor.
  func findMatch(isForward: Bool) {
    var offset = cursorOffset
    if let match = state.search.current.map(state.search.range),
      state.selection == nil || lines.line(atOffset: match.lowerBound) == cursor.line
    {
      offset = isForward ? match.upperBound : match.lowerBound
    }
    state.search.seek(from: offset, isForward: isForward)
    state.selectsMatch = true
  }

  /// Gives the focus back from the search field to the code.
  func endTyping() {
    state.isTypingQuery = false
    context.focus()
  }

  func clearSearch() {
    query.wrappedValue = ""
    endTyping()
  }

  private var cursorOffset: Int {
    lines.isEmpty ? 0 : lines.byteRange(ofLine: cursor.line).lowerBound
  }

  private func updateSearch() {
    if query.wrappedValue != state.search.query {
      state.search = TextSearch(query.wrappedValue)
      state.search.seek(from: cursorOffset, isForward: true)
      state.selectsMatch = state.isTypingQuery
    }
    if let match = state.search.advance(in: lines.bytes), !lines.isEmpty { show(match) }
    if !state.search.isComplete { context.redraw(after: .milliseconds(1)) }
  }

  private func show(_ match: Range<Int>) {
    let index = lines.line(atOffset: match.lowerBound)
    let line = state.text.line(at: index, width: layout.wrappingWidth)
    let lineStart = lines.byteRange(ofLine: index).lowerBound
    let start = line.styled.text.column(at: match.lowerBound - lineStart)
    let end = line.styled.text.column(at: match.upperBound - lineStart)
    // The first and last columns may be covered by an ellipsis.
    if start <= state.left || end >= state.left + layout.code.width {
      let fitsAtStart = end < layout.code.width
      scroll(toColumn: fitsAtStart ? 0 : start - max(layout.code.width - (end - start), 2) / 2)
    }
    let position = CodePosition(
      line: index, row: line.rows.partitionPoint { $0.columns.upperBound > start })
    let row = layout.row(at: position)
    jump(to: row..<row + 1)
    guard state.selectsMatch else { return }
    context.afterDrawing {
      setSelection(CodeViewState.Selection(anchor: index, cursor: position))
      context.revealFocus()
    }
  }
}
