import TintproofViews

/// Text being edited, with its cursor and selection. Positions count whole characters.
struct TextBuffer {
  private(set) var text: String
  private(set) var characters: [Character]
  private(set) var cursor: Int
  /// Where the selection began, if there is one.
  private var anchor: Int?
  /// What was last cut, for Ctrl-Y.
  private var killed: String = ""

  init(_ text: String) {
    self.text = text
    characters = Array(text)
    cursor = characters.count
  }

  var selection: Range<Int> { min(anchor ?? cursor, cursor)..<max(anchor ?? cursor, cursor) }
  var selectedText: String { String(characters[selection]) }

  private var lineStart: Int {
    characters[..<cursor].lastIndex(where: \.isNewline).map { $0 + 1 } ?? 0
  }
  private var lineEnd: Int {
    characters[cursor...].firstIndex(where: \.isNewline) ?? characters.count
  }

  /// The start of the word before the cursor, where `isPart` says which characters belong to a
  /// word.
  private func wordStart(where isPart: (Character) -> Bool = Self.isWordPart) -> Int {
    let last = characters[..<cursor].lastIndex(where: isPart) ?? 0
    return characters[..<last].lastIndex { !isPart($0) }.map { $0 + 1 } ?? 0
  }

  private var wordEnd: Int {
    let first = characters[cursor...].firstIndex(where: Self.isWordPart) ?? characters.count
    return characters[first...].firstIndex { !Self.isWordPart($0) } ?? characters.count
  }

  mutating func move(to position: Int, selecting: Bool = false) {
    anchor = selecting ? anchor ?? cursor : nil
    cursor = min(max(position, 0), characters.count)
  }

  /// Puts `insertion` in place of the selection.
  mutating func insert(_ insertion: String) {
    // Split the whole text again, because an accent or a skin tone combines with the character
    // before it.
    let head = String(characters[..<selection.lowerBound]) + insertion
    text = head + String(characters[selection.upperBound...])
    characters = Array(text)
    move(to: head.count)
  }

  /// Deletes the selection, or else from the cursor to `position`.
  private mutating func delete(to position: Int, savingForYank: Bool = false) {
    if selection.isEmpty { move(to: position, selecting: true) }
    if savingForYank && !selection.isEmpty { killed = selectedText }
    insert("")
  }

  /// Takes text that the app has changed, and keeps the cursor at the matching place in it.
  ///
  /// The cursor keeps its place when the app filters, reformats or changes the case of the text, or
  /// edits it on one side of the cursor. In unrelated text it goes to the end.
  mutating func replaceText(with newText: String) {
    guard newText != text else { return }
    let newCharacters = Array(newText)
    let position = cursorPosition(in: newCharacters)
    text = newText
    characters = newCharacters
    move(to: position ?? characters.count)
  }

  private func cursorPosition(in new: [Character]) -> Int? {
    guard cursor < characters.count else { return nil }
    let folded = new.map(\.folded)
    let head = characters[..<cursor].map(\.folded)
    let tail = characters[cursor...].map(\.folded)
    let afterHead = !head.isEmpty && folded.starts(with: head) ? head.count : nil
    let beforeTail = folded.suffix(tail.count).elementsEqual(tail) ? new.count - tail.count : nil
    // Both match when the app has added or removed text at the cursor. Added text, such as a
    // separator that was just deleted, goes after the cursor, or Backspace could never pass it.
    if let afterHead, let beforeTail { return min(afterHead, beforeTail) }
    return beforeTail ?? afterHead ?? cursorPosition(inFiltered: new)
  }

  /// Matches letters and digits only, because a formatter may move the spaces and punctuation.
  /// Returns `nil` if `new` has a letter or digit that is not from the old text.
  private func cursorPosition(inFiltered new: [Character]) -> Int? {
    var unmatched = characters[...]
    var position = 0
    for (index, character) in new.enumerated() where Self.isWordPart(character) {
      guard let match = unmatched.firstIndex(where: { $0.folded == character.folded }) else {
        return nil
      }
      unmatched = unmatched[(match + 1)...]
      if match < cursor { position = index + 1 }
    }
    return position
  }

  private static func isWordPart(_ character: Character) -> Bool {
    character.isLetter || character.isNumber
  }
}

// MARK: Keys

extension TextBuffer {
  /// Applies one of readline's editing keys, and returns whether `key` is one. Shift with a
  /// movement key extends the selection.
  mutating func apply(_ key: Key) -> Bool {
    let isSelecting = key.modifiers.contains(.shift)
    let plain = key.unshifted
    if let position = destination(of: plain, selecting: isSelecting) {
      move(to: position, selecting: isSelecting)
      return true
    }
    switch plain {
    case .backspace: delete(to: cursor - 1)
    case .delete, .control("d"): delete(to: cursor + 1)
    case .control("u"): delete(to: lineStart, savingForYank: true)
    case .control("k"): delete(to: lineEnd == cursor ? cursor + 1 : lineEnd, savingForYank: true)
    case .control("w"): delete(to: wordStart { !$0.isWhitespace }, savingForYank: true)
    case .alt(.backspace), .control(.backspace): delete(to: wordStart(), savingForYank: true)
    case .alt("d"), .control(.delete): delete(to: wordEnd, savingForYank: true)
    case .control("y"): insert(killed)
    case .control("t"): transpose()
    case .alt("a"): selectAll()
    default: return false
    }
    return true
  }

  private func destination(of key: Key, selecting: Bool) -> Int? {
    let collapses = !selecting && !selection.isEmpty
    return switch key {
    case .left, .control("b"): collapses ? selection.lowerBound : cursor - 1
    case .right, .control("f"): collapses ? selection.upperBound : cursor + 1
    case .home, .control("a"): lineStart
    case .end, .control("e"): lineEnd
    case .control(.left), .alt(.left), .alt("b"): wordStart()
    case .control(.right), .alt(.right), .alt("f"): wordEnd
    case .control(.home): 0
    case .control(.end): characters.count
    default: nil
    }
  }

  mutating func selectAll() {
    move(to: 0)
    move(to: characters.count, selecting: true)
  }

  /// Swaps the characters around the cursor, or the last two at the end of a line.
  private mutating func transpose() {
    let end = min(cursor + 1, lineEnd)
    guard end - 2 >= lineStart else { return }
    move(to: end - 2)
    move(to: end, selecting: true)
    insert(String(selectedText.reversed()))
  }
}

extension Key {
  /// The same key without Shift. In a text input, Shift only means that a movement extends the
  /// selection.
  var unshifted: Key {
    var key = self
    key.modifiers.remove(.shift)
    return key
  }
}
