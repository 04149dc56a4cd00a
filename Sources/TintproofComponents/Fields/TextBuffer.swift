/// Text being edited, with its cursor and selection. Positions count whole characters.
struct TextBuffer {
  private(set) var text: String
  private(set) var characters: [Character]
  private(set) var cursor: Int
  /// Where the selection began, if there is one.
  private(set) var anchor: Int?
  /// What was last cut, for Ctrl-Y.
  private(set) var killed: String = ""

  init(_ text: String) {
    self.text = text
    characters = Array(text)
    cursor = characters.count
  }

  var selection: Range<Int> { min(anchor ?? cursor, cursor)..<max(anchor ?? cursor, cursor) }
  var selectedText: String { String(characters[selection]) }

  var lineStart: Int { characters[..<cursor].lastIndex(where: \.isNewline).map { $0 + 1 } ?? 0 }
  var lineEnd: Int { characters[cursor...].firstIndex(where: \.isNewline) ?? characters.count }

  /// The start of the word before the cursor, where `isPart` says what words are made of.
  func wordStart(where isPart: (Character) -> Bool = Self.isWordPart) -> Int {
    let last = characters[..<cursor].lastIndex(where: isPart) ?? 0
    return characters[..<last].lastIndex { !isPart($0) }.map { $0 + 1 } ?? 0
  }

  var wordEnd: Int {
    let first = characters[cursor...].firstIndex(where: Self.isWordPart) ?? characters.count
    return characters[first...].firstIndex { !Self.isWordPart($0) } ?? characters.count
  }

  mutating func move(to position: Int, selecting: Bool = false) {
    anchor = selecting ? anchor ?? cursor : nil
    cursor = min(max(position, 0), characters.count)
  }

  /// Puts `insertion` in place of the selection.
  mutating func insert(_ insertion: String) {
    // What is typed may join its neighbours into one character, as an accent or a skin tone does.
    let head = String(characters[..<selection.lowerBound]) + insertion
    text = head + String(characters[selection.upperBound...])
    characters = Array(text)
    move(to: head.count)
  }

  /// Deletes the selection, or else from the cursor to `position`.
  mutating func delete(to position: Int, keeping: Bool = false) {
    if selection.isEmpty { move(to: position, selecting: true) }
    if keeping && !selection.isEmpty { killed = selectedText }
    insert("")
  }

  private static func isWordPart(_ character: Character) -> Bool {
    character.isLetter || character.isNumber
  }
}
