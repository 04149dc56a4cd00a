import TintproofViews

/// Text being edited, with its cursor, selection and undo history. Positions count whole characters.
struct TextBuffer {
  private(set) var text: String
  private(set) var characters: [Character]
  private(set) var cursor: Int
  /// Where the selection began, if there is one.
  private var anchor: Int?
  /// What was last cut, for Ctrl-Y.
  private var killed: String = ""
  private var history: UndoHistory = UndoHistory()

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
    history.endStep()
    anchor = selecting ? anchor ?? cursor : nil
    cursor = clamped(position)
  }

  /// Puts a typed character in place of the selection. Undo takes back a word of them at a time.
  mutating func type(_ character: Character) {
    replace(selection, with: String(character), keystroke: .init(typing: character))
  }

  /// Puts `insertion` in place of the selection, as one undo step.
  mutating func insert(_ insertion: String) {
    replace(selection, with: insertion)
  }

  /// Puts `newText` in place of all the text, as one undo step.
  mutating func replaceAll(with newText: String) {
    replace(0..<characters.count, with: newText)
  }

  /// Every edit goes through here. The cursor ends after `insertion`.
  mutating func replace(
    _ range: Range<Int>, with insertion: String, keystroke: UndoHistory.Keystroke? = nil
  ) {
    // Split the whole text again, because an accent or a skin tone combines with the character
    // before it.
    let head = String(characters[..<range.lowerBound]) + insertion
    let newText = head + String(characters[range.upperBound...])
    if newText != text { history.record(snapshot, keystroke: keystroke) }
    restore(UndoHistory.Snapshot(text: newText, cursor: head.count, anchor: nil))
  }

  /// Deletes the selection, or else from the cursor to `position`, and saves it for Ctrl-Y.
  private mutating func kill(to position: Int) {
    let end = clamped(position)
    let range = selection.isEmpty ? min(cursor, end)..<max(cursor, end) : selection
    if !range.isEmpty { killed = String(characters[range]) }
    replace(range, with: "")
  }

  private mutating func deleteBackward() {
    guard selection.isEmpty, cursor > 0 else { return insert("") }
    replace(cursor - 1..<cursor, with: characters[cursor - 1].afterBackspace, keystroke: .backspace)
  }

  private mutating func deleteForward() {
    guard selection.isEmpty else { return insert("") }
    replace(cursor..<clamped(cursor + 1), with: "", keystroke: .delete)
  }

  private func clamped(_ position: Int) -> Int { min(max(position, 0), characters.count) }

  /// Takes text that the app has changed, and keeps the cursor at the matching place in it.
  ///
  /// The cursor keeps its place when the app filters, reformats or changes the case of the text, or
  /// edits it on one side of the cursor. In unrelated text it goes to the end.
  mutating func replaceText(with newText: String, keepingHistory: Bool) {
    guard newText != text else { return }
    if !keepingHistory { clearHistory() }
    let newCharacters = Array(newText)
    let position = cursorPosition(in: newCharacters)
    text = newText
    characters = newCharacters
    cursor = clamped(position ?? characters.count)
    anchor = nil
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

// MARK: Undo

extension TextBuffer {
  var canUndo: Bool { history.canUndo }
  var canRedo: Bool { history.canRedo }

  mutating func undo() {
    if let earlier = history.undo(from: snapshot) { restore(earlier) }
  }

  mutating func redo() {
    if let later = history.redo(from: snapshot) { restore(later) }
  }

  mutating func clearHistory() { history = UndoHistory() }

  private var snapshot: UndoHistory.Snapshot {
    UndoHistory.Snapshot(text: text, cursor: cursor, anchor: anchor)
  }

  private mutating func restore(_ snapshot: UndoHistory.Snapshot) {
    text = snapshot.text
    characters = Array(text)
    cursor = clamped(snapshot.cursor)
    anchor = snapshot.anchor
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
    case .backspace: deleteBackward()
    case .delete, .control("d"): deleteForward()
    case .control("u"): kill(to: lineStart)
    case .control("k"): kill(to: lineEnd == cursor ? cursor + 1 : lineEnd)
    case .control("w"): kill(to: wordStart { !$0.isWhitespace })
    case .alt(.backspace), .control(.backspace): kill(to: wordStart())
    case .alt("d"), .control(.delete): kill(to: wordEnd)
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
    replace(end - 2..<end, with: String(characters[end - 2..<end].reversed()))
  }
}

extension Character {
  /// The scripts in which each mark of a syllable is typed with its own key: Hebrew to Myanmar, with
  /// Arabic, the Indic scripts and Thai between them, and then Khmer and its relatives.
  private static let scriptsTypedByMark: [ClosedRange<UInt32>] = [
    0x0590...0x109f, 0x1700...0x1cff, 0xa800...0xa95f, 0xa980...0xabff, 0x11000...0x11fff,
  ]

  /// What Backspace leaves of the character. In those scripts it takes back one key press. Anything
  /// else, such as an emoji or an accented Latin letter, goes whole.
  fileprivate var afterBackspace: String {
    let base = unicodeScalars.first?.value ?? 0
    guard Self.scriptsTypedByMark.contains(where: { $0.contains(base) }) else { return "" }
    return String(unicodeScalars.dropLast())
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
