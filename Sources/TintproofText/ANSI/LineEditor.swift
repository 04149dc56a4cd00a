import TintproofUnicode

/// The line that a program is writing, which it can still go back over.
struct LineEditor: Sendable {
  private struct Cell {
    var character: Character = " "
    var style: ANSIStyle = ANSIStyle()
    var isErased: Bool = false
    /// Whether it is the second cell of a wide character.
    var isTail: Bool = false
  }

  /// In UTF-8. A family emoji takes 25. Marks beyond the limit start another cell.
  private static let characterLimit: Int = 64
  private static let tabWidth: Int = 8

  /// The line so far. Most lines are only added to, and are never split into `cells`.
  private var appended: ANSILine = ANSILine()
  private var cells: [Cell] = []
  /// The cursor, counted in cells. Nil while text is only being added.
  private var column: Int?
  /// How many cells at the start are known to be erased, so that none is erased twice.
  private var erasedCount: Int = 0
  /// The backspaces since the last character. Exactly one may be an overstrike.
  private var backspaceCount: Int = 0
  /// Whether any text has been written, even if it was then erased.
  private(set) var isUsed: Bool = false

  var line: ANSILine {
    guard let last = cells.lastIndex(where: { !$0.isErased }) else { return appended }
    var line = ANSILine()
    for cell in cells[...last] where !cell.isTail {
      for scalar in cell.character.unicodeScalars { line.append(scalar, style: cell.style) }
    }
    return line
  }

  var isEmpty: Bool { appended.bytes.isEmpty && cells.count <= erasedCount }
  var isFull: Bool { (column ?? appended.bytes.count) >= ANSIOutput.lineLengthLimit }

  mutating func write(_ scalar: Unicode.Scalar, style: ANSIStyle) {
    isUsed = true
    guard column != nil else { return appended.append(scalar, style: style) }
    let column = splitIntoCells()
    defer { backspaceCount = 0 }
    if scalar == "\t" { return moveToTabStop(from: column) }
    if !scalar.isASCII, column > erasedCount, join(scalar, toCellAt: head(of: column - 1)) {
      return
    }
    let cell = Cell(character: Character(scalar), style: style)
    guard backspaceCount == 1, column < cells.count else { return put(cell, at: column) }
    // A manual page backs over a wide character with one backspace.
    let struck = head(of: column)
    put(Self.overstrike(cells[struck], with: cell), at: struck)
  }

  mutating func returnToStart() {
    guard isUsed else { return }
    column = 0
    backspaceCount = 0
  }

  mutating func backspace() {
    let column = splitIntoCells()
    guard column > 0 else { return }
    self.column = column - 1
    backspaceCount += 1
  }

  /// Erases from the cursor on.
  mutating func eraseToEnd() {
    guard column != nil else { return }
    let column = splitIntoCells()
    blankWideCharacter(across: column)
    cells.removeLast(cells.count - column)
    erasedCount = min(erasedCount, column)
  }

  /// Erases up to the cursor, and the character under it.
  mutating func eraseFromStart() {
    let end = min(splitIntoCells() + 1, cells.count)
    blankWideCharacter(across: end)
    while erasedCount < end {
      cells[erasedCount] = Cell(isErased: true)
      erasedCount += 1
    }
  }

  /// Moves what has been appended into `cells`, and returns the cursor's column.
  private mutating func splitIntoCells() -> Int {
    if !appended.bytes.isEmpty {
      let cursor = column
      for span in appended.spans {
        for character in span.text {
          if character == "\t" {
            moveToTabStop(from: cells.count)
          } else {
            put(Cell(character: character, style: span.style), at: cells.count)
          }
        }
      }
      appended = ANSILine()
      column = cursor
    }
    let column = column ?? cells.count
    self.column = column
    return column
  }

  /// Writes a character over one cell or two, and leaves the cursor after it.
  private mutating func put(_ cell: Cell, at start: Int) {
    let end = start + max(cell.character.measuredWidth, 1)
    blankWideCharacter(across: start)
    blankWideCharacter(across: end)
    move(to: end)
    cells[start] = cell
    if end > start + 1 { cells[start + 1] = Cell(isTail: true) }
    erasedCount = min(erasedCount, start)
  }

  /// A tab passes over the cells and does not erase them.
  private mutating func moveToTabStop(from column: Int) {
    move(to: column + Self.tabWidth - column % Self.tabWidth)
  }

  private mutating func move(to column: Int) {
    while cells.count < column { cells.append(Cell()) }
    self.column = column
  }

  /// The first cell of the character that covers `column`.
  private func head(of column: Int) -> Int { cells[column].isTail ? column - 1 : column }

  /// A terminal cannot show half of a wide character.
  private mutating func blankWideCharacter(across column: Int) {
    guard column < cells.count, cells[column].isTail else { return }
    cells[column - 1].character = " "
    cells[column] = Cell(style: cells[column - 1].style)
  }

  /// Adds an accent or a part of an emoji to its character. Returns false for any other scalar.
  private mutating func join(_ scalar: Unicode.Scalar, toCellAt index: Int) -> Bool {
    let text = String(cells[index].character) + String(scalar)
    guard text.utf8.count <= Self.characterLimit, text.count == 1 else { return false }
    put(Cell(character: Character(text), style: cells[index].style), at: index)
    return true
  }

  /// Manual pages strike a letter twice for bold, and over an underscore to underline it.
  private static func overstrike(_ old: Cell, with new: Cell) -> Cell {
    guard old.character != " ", new.character != " " else { return new }
    var cell = old
    if old.character == new.character {
      cell.style.attributes.insert(.bold)
    } else if old.character == "_" || new.character == "_" {
      if old.character == "_" { cell = new }
      cell.style.attributes.insert(.underline)
    } else {
      cell = new
    }
    return cell
  }
}
