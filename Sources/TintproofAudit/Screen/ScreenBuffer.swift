import TintproofViews

/// The cells and the cursor of a terminal, with the operations that control sequences need.
///
/// It scans rows into a ``TextTally`` before their text is lost, and counts its work in a budget.
struct ScreenBuffer {
  /// The state that saving and restoring the cursor covers.
  private struct Cursor {
    var position: Point = .zero
    var rendition: Rendition = Rendition()
    /// Set by writing in the last column: the next character starts a new row.
    var wrapsNext: Bool = false
    var isRelativeToRegion: Bool = false
    /// Whether G0 and G1 hold DEC line drawing.
    var drawsLines: [Bool] = [false, false]
    var characterSet: Int = 0
  }

  struct Modes {
    var wraps: Bool = true
    var inserts: Bool = false
    /// Line feed/new line mode (LNM).
    var lineFeedReturns: Bool = false
    var hasApplicationCursorKeys: Bool = false
    var showsCursor: Bool = true
    var isSynchronizing: Bool = false
  }

  private static let defaultTabStops: [Bool] = (0..<Frame.sizeLimit.width).map {
    $0.isMultiple(of: 8)
  }

  var modes: Modes = Modes()
  var budget: WorkBudget = WorkBudget()
  var scansBeforeOverwriting: Bool = false
  var scanner: RowScanner = RowScanner()
  /// The line of the capture file that is being played.
  var sourceLine: Int?
  /// If this is not nil, it gains a copy of the screen each time a scan finds a new kind of text.
  var stills: [ScreenBuffer]?

  private(set) var size: Size
  private(set) var rows: [ScreenRow]
  private(set) var colors: ProgramColors = ProgramColors()
  private(set) var isAlternate: Bool = false
  /// The rows that scroll.
  private(set) var region: Range<Int>

  /// The rows of the screen that is not showing, main or alternate.
  private var hiddenRows: [ScreenRow]
  private var cursor: Cursor = Cursor()
  private var savedCursors: (main: Cursor, alternate: Cursor) = (Cursor(), Cursor())
  private var tabStops: [Bool] = Self.defaultTabStops
  /// The last character written, while a combining mark or a repeat may still apply to it.
  private var lastWritten: (glyph: Character, column: Int)?
  /// How many lines have scrolled off the top of the main screen since it was last cleared.
  private var scrolledLines: Int = 0
  /// Whether `colors` has changes that the scanner has not been given yet.
  private var hasNewColors: Bool = false

  init(size: Size) {
    self.size = Self.clamped(size)
    rows = Array(repeating: ScreenRow(), count: self.size.height)
    hiddenRows = rows
    region = rows.indices
  }

  mutating func resize(to newSize: Size) {
    scan()
    size = Self.clamped(newSize)
    // Rows below the cursor go first, and then those at the top, so that the cursor's row stays.
    let excess = max(0, cursor.position.y + 1 - size.height)
    scan(at: 0..<excess, isScrollingAway: true)
    rows.removeFirst(excess)
    if !isAlternate { scrolledLines += excess }
    Self.fit(&rows, to: size)
    Self.fit(&hiddenRows, to: size)
    region = rows.indices
    lastWritten = nil
    move(to: cursor.position)
    budget.spend(8 * size.height)
  }

  mutating func reset() {
    showAlternateScreen(false)
    cursor = Cursor()
    softReset()
    eraseInDisplay(2)
    tabStops = Self.defaultTabStops
    savedCursors = (cursor, cursor)
    // xterm keeps the default colours that a program has set.
    changeColors {
      $0.resetIndexedColors()
      $0.swapsDefaults = false
    }
  }

  /// Resets the modes, and keeps the text and the cursor's position.
  mutating func softReset() {
    cursor = Cursor(position: cursor.position)
    modes = Modes()
    region = rows.indices
  }

  mutating func showAlternateScreen(_ isOn: Bool) {
    guard isOn != isAlternate else { return }
    scan()
    swap(&rows, &hiddenRows)
    isAlternate = isOn
    // The colours may have changed while these rows were hidden.
    if scansBeforeOverwriting, !isOn { scan() }
  }

  private static func fit(_ rows: inout [ScreenRow], to size: Size) {
    rows.removeLast(max(0, rows.count - size.height))
    rows += repeatElement(ScreenRow(), count: size.height - rows.count)
    for index in rows.indices where rows[index].cells.count > size.width {
      rows[index].erase(from: size.width, rendition: Rendition())
    }
  }

  private static func clamped(_ size: Size) -> Size {
    Size(width: max(size.width, 1), height: max(size.height, 1)).clamped(to: Frame.sizeLimit)
  }

  // MARK: Moving the cursor

  var position: Point { cursor.position }

  /// The rows that an absolute position is relative to.
  var addressableRows: Range<Int> { cursor.isRelativeToRegion ? region : rows.indices }

  private mutating func move(to point: Point) {
    cursor.position = Point(
      x: max(0, min(point.x, size.width - 1)), y: max(0, min(point.y, size.height - 1)))
    cursor.wrapsNext = false
  }

  mutating func move(toColumn column: Int) {
    move(to: Point(x: column, y: cursor.position.y))
  }

  mutating func move(toRow row: Int, column: Int) {
    let span = addressableRows
    move(to: Point(x: column, y: min(span.lowerBound + row, span.upperBound - 1)))
  }

  /// The cursor stops if it reaches a margin of the scrolling region.
  mutating func moveVertically(by distance: Int) {
    let row = cursor.position.y
    let top = row >= region.lowerBound ? region.lowerBound : 0
    let bottom = row < region.upperBound ? region.upperBound : size.height
    move(to: Point(x: cursor.position.x, y: max(top, min(row + distance, bottom - 1))))
  }

  /// A negative count goes backwards.
  mutating func tab(_ count: Int) {
    var column = cursor.position.x
    var remaining = abs(count)
    while remaining > 0, (0..<size.width).contains(column + count.signum()) {
      column += count.signum()
      if tabStops[column] { remaining -= 1 }
    }
    budget.spend(abs(column - cursor.position.x) / 2)
    move(toColumn: column)
  }

  mutating func saveCursor() {
    if isAlternate { savedCursors.alternate = cursor } else { savedCursors.main = cursor }
  }

  mutating func restoreCursor() {
    cursor = isAlternate ? savedCursors.alternate : savedCursors.main
    move(to: cursor.position)
  }

  mutating func setRegion(top: Int, bottom: Int?) {
    let end = min(bottom.flatMap { $0 > 0 ? $0 : nil } ?? size.height, size.height)
    guard top < end else { return }
    region = top - 1..<end
    move(toRow: 0, column: 0)
  }

  mutating func setOriginMode(_ isOn: Bool) {
    cursor.isRelativeToRegion = isOn
    move(toRow: 0, column: 0)
  }

  mutating func setTabStop(_ isOn: Bool) {
    tabStops[cursor.position.x] = isOn
  }

  mutating func clearTabStops() {
    tabStops = Array(repeating: false, count: tabStops.count)
  }

  // MARK: Writing

  /// The DEC Special Graphics that replace `_` to `~`.
  private static let lineDrawing: [Character] = Array(" ◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·")

  mutating func selectRendition(_ parameters: [[Int?]]) {
    if !cursor.rendition.apply(parameters) { report(.colorCode) }
  }

  /// - Parameter index: 0 for G0, or 1 for G1.
  mutating func selectCharacterSet(_ index: Int) {
    cursor.characterSet = index
  }

  mutating func designateCharacterSet(_ index: Int, drawsLines: Bool) {
    cursor.drawsLines[index] = drawsLines
  }

  /// Stops later combining marks and repeats from applying to the last character.
  mutating func endCharacter() {
    lastWritten = nil
  }

  mutating func write(_ scalar: Unicode.Scalar) {
    if scalar.value >= 0x300, join(scalar) { return }
    if cursor.drawsLines[cursor.characterSet], (0x5f...0x7e).contains(scalar.value) {
      write(Self.lineDrawing[Int(scalar.value) - 0x5f], width: 1)
    } else if scalar.cellWidth > 0 {
      write(Character(scalar), width: scalar.cellWidth)
    }
  }

  mutating func repeatLastCharacter(_ count: Int) {
    guard let glyph = lastWritten?.glyph else { return }
    let width = glyph.cellWidth
    var remaining = min(count, size.width * size.height)
    while remaining > 0 {
      remaining -= write(glyph, width: width, atMost: remaining)
      // Without wrapping, the rest would all land on the last cell.
      if !modes.wraps { remaining = min(remaining, 1) }
    }
  }

  /// Writes copies of a glyph up to the end of the row. Returns how many were written or dropped.
  @discardableResult
  private mutating func write(_ glyph: Character, width: Int, atMost count: Int = 1) -> Int {
    guard (1...size.width).contains(width) else { return count }
    if modes.wraps, cursor.wrapsNext || cursor.position.x + width > size.width {
      cursor.position.x = 0
      lineFeed()
    }
    let column = min(cursor.position.x, size.width - width)
    let row = cursor.position.y
    let copies = min(count, (size.width - column) / width)
    let columns = column..<column + copies * width
    if modes.inserts { insertCells(columns.count) }
    budget.spend(1 + columns.count + max(0, column - rows[row].cells.count))
    willOverwrite(columns, inRow: row)
    place(glyph, width: width, rendition: cursor.rendition, in: columns)
    return copies
  }

  /// Appends a scalar to the last character if they form one grapheme cluster, which may be wider.
  private mutating func join(_ scalar: Unicode.Scalar) -> Bool {
    guard let (glyph, column) = lastWritten else { return false }
    switch glyph.joining(scalar) {
    case .separate: return false
    case .dropped: break
    case .marked(let cluster):
      rows[position.y].replaceGlyph(at: column, with: cluster)
      lastWritten = (cluster, column)
    case .reshaped(let cluster):
      // Finding where a cluster ends takes longer as it grows, and few real ones pass 16 bytes.
      budget.spend(8 * max(0, cluster.utf8.count - 16))
      let width = max(1, min(cluster.cellWidth, size.width - column))
      willOverwrite(column + 1..<column + width, inRow: position.y)
      let rendition = rows[position.y][column].rendition
      place(cluster, width: width, rendition: rendition, in: column..<column + width)
    }
    return true
  }

  private mutating func place(
    _ glyph: Character, width: Int, rendition: Rendition, in columns: Range<Int>
  ) {
    rows[cursor.position.y].write(
      glyph, width: width, rendition: rendition, in: columns, sourceLine: sourceLine)
    lastWritten = (glyph, columns.upperBound - width)
    cursor.wrapsNext = columns.upperBound == size.width
    cursor.position.x = min(columns.upperBound, size.width - 1)
  }

  // MARK: Scrolling and erasing

  mutating func lineFeed() {
    if cursor.position.y == region.upperBound - 1 {
      scrollUp(region, by: 1)
      cursor.wrapsNext = false
    } else {
      moveVertically(by: 1)
    }
  }

  mutating func reverseLineFeed() {
    guard cursor.position.y == region.lowerBound else { return moveVertically(by: -1) }
    scrollDown(region, by: 1)
  }

  mutating func scrollUp(_ span: Range<Int>, by distance: Int) {
    let lost = span.prefix(distance)
    scan(at: lost, isScrollingAway: true)
    if span == rows.indices, !isAlternate { scrolledLines += lost.count }
    replace(lost, withBlankRowsAt: span.upperBound - lost.count)
  }

  mutating func scrollDown(_ span: Range<Int>, by distance: Int) {
    let lost = span.suffix(distance)
    scan(at: lost, isScrollingAway: true)
    replace(lost, withBlankRowsAt: span.lowerBound)
  }

  mutating func eraseInDisplay(_ mode: Int) {
    guard mode <= 2 else { return }
    let row = cursor.position.y
    let erased = [row + 1..<size.height, 0..<row, rows.indices][mode]
    let isWhole = mode == 2 || (mode == 0 && cursor.position == .zero)
    if isWhole || scansBeforeOverwriting { scan() }
    if isWhole, !isAlternate { scrolledLines = 0 }
    eraseInLine(mode)
    replace(erased, withBlankRowsAt: erased.lowerBound)
  }

  mutating func eraseInLine(_ mode: Int) {
    guard mode <= 2 else { return }
    let column = cursor.position.x
    guard mode != 1 else { return edit(0..<column + 1) { $0.erase($1, rendition: $2) } }
    edit((mode == 0 ? column : 0)..<size.width) { $0.erase(from: $1.lowerBound, rendition: $2) }
  }

  mutating func eraseCells(_ count: Int) {
    edit(columns(count)) { $0.erase($1, rendition: $2) }
  }

  mutating func insertCells(_ count: Int) {
    let width = size.width
    let inserted = columns(count)
    edit(width - inserted.count..<width) { row, _, rendition in
      row.insert(inserted, rendition: rendition, width: width)
    }
  }

  mutating func deleteCells(_ count: Int) {
    let width = size.width
    edit(columns(count)) { $0.delete($1, rendition: $2, width: width) }
  }

  private func columns(_ count: Int) -> Range<Int> {
    (cursor.position.x..<size.width).prefix(count)
  }

  /// Applies a change to the cursor's row. `columns` are the cells whose text the change removes.
  private mutating func edit(
    _ columns: Range<Int>, _ change: (inout ScreenRow, Range<Int>, Rendition) -> Void
  ) {
    let index = cursor.position.y
    willOverwrite(columns, inRow: index)
    let before = rows[index].cells.count
    change(&rows[index], columns, cursor.rendition)
    budget.spend(max(before, rows[index].cells.count))
    cursor.wrapsNext = false
  }

  private mutating func replace(_ lost: Range<Int>, withBlankRowsAt index: Int) {
    rows.removeSubrange(lost)
    rows.insert(
      contentsOf: repeatElement(ScreenRow(erasedWith: cursor.rendition), count: lost.count),
      at: index)
    budget.spend(2 * lost.count + size.height / 16)
  }

  // MARK: Scanning

  mutating func scan() {
    scan(at: rows.indices)
  }

  mutating func sample() {
    applyColors()
    let known = scanner.tally.entries.count
    budget.spend(scanner.sample(&rows, firstLine: firstLine))
    keepStill(ifEntriesExceed: known)
  }

  mutating func searchForAwaitedText() {
    for row in rows { scanner.search(row) }
  }

  /// Records something that cannot be checked, at the cursor.
  mutating func report(_ cause: BlindSpot.Cause) {
    scanner.tally.add(cause, at: place)
  }

  var place: BlindSpot.Place {
    BlindSpot.Place(line: firstLine + position.y, column: position.x + 1, sourceLine: sourceLine)
  }

  /// Recolours the text that is on the screen, and all that follows.
  mutating func changeColors(_ change: (inout ProgramColors) -> Void) {
    var next = colors
    change(&next)
    budget.spend(8 * colors.slots.count)
    guard next != colors else { return }
    // A palette is set one slot at a time, and nobody sees the steps between.
    if scansBeforeOverwriting,
      !hasNewColors || colors.changesTwice(since: scanner.colors, goingTo: next)
    {
      scan()
    }
    colors = next
    hasNewColors = true
  }

  /// The number of the top row, counted from 1.
  private var firstLine: Int { (isAlternate ? 0 : scrolledLines) + 1 }

  private mutating func scan(at indexes: Range<Int>, isScrollingAway: Bool = false) {
    applyColors()
    let known = scanner.tally.entries.count
    budget.spend(
      scanner.scan(&rows, at: indexes, firstLine: firstLine, isScrollingAway: isScrollingAway))
    keepStill(ifEntriesExceed: known)
  }

  private mutating func willOverwrite(_ columns: Range<Int>, inRow index: Int) {
    guard scansBeforeOverwriting else { return }
    applyColors()
    if rows[index].needsScan(in: columns) { scan(at: index..<index + 1) }
  }

  private mutating func applyColors() {
    guard hasNewColors else { return }
    hasNewColors = false
    scanner.colors = colors
    for index in rows.indices { rows[index].discardScan() }
    for index in hiddenRows.indices { hiddenRows[index].discardScan() }
    if scansBeforeOverwriting { scan() }
  }

  // MARK: Pictures

  private static let stillLimit: Int = 60

  /// A copy for a picture. A screen of unknown size is cut down to the part that was written.
  var still: ScreenBuffer {
    var copy = self
    copy.scanner = RowScanner()
    copy.stills = nil
    copy.modes.showsCursor = false
    guard size.width == Frame.sizeLimit.width else { return copy }
    let lastRow = rows.lastIndex { !$0.cells.isEmpty } ?? 0
    copy.size = Size(width: max(40, rows.map(\.cells.count).max() ?? 0), height: lastRow + 1)
    return copy
  }

  private mutating func keepStill(ifEntriesExceed known: Int) {
    guard let kept = stills?.count, kept < Self.stillLimit, scanner.tally.entries.count > known
    else { return }
    let still = still
    stills?.append(still)
  }
}
