import TintproofViews

/// What a ``PromptEditor`` remembers: its text, its place in the history and its completion list.
struct PromptModel {
  private(set) var editor: TextAreaEditor
  /// The highlighted completion, or `nil` while the list is closed.
  var highlight: Int?

  /// How many messages back the text was recalled from. The draft is at 0.
  private var depth: Int = 0
  /// The text that was being written before the first recall.
  private var draft: String = ""

  init(_ text: String, size: Size) {
    editor = TextAreaEditor(text, size: size)
    editor.edit { $0.move(to: $0.characters.count) }
  }

  var text: String { editor.buffer.text }

  /// Takes the app's text and the room for it.
  mutating func update(text newText: String, isReformatting: Bool, size: Size) {
    if newText != text && !isReformatting {
      depth = 0
      highlight = nil
    }
    editor.replaceText(with: newText, keepingHistory: isReformatting)
    editor.resize(to: size)
  }

  /// Changes the text in a way that closes the completion list.
  mutating func edit(_ change: (inout TextBuffer) -> Void) {
    editor.edit(change)
    highlight = nil
  }

  /// Edits the text or moves in it, and returns whether it handled `event`. Only typing and Backspace
  /// open the completion list.
  mutating func handle(_ event: Event) -> Bool {
    guard editor.handle(event) else { return false }
    if case .key(let key) = event, key.character != nil || key == .backspace {
      highlight = 0
    } else {
      highlight = nil
    }
    return true
  }

  /// Empties the editor and returns its message, unless that is only white space.
  mutating func takeMessage() -> String? {
    guard let last = text.lastIndex(where: { !$0.isWhitespace }) else { return nil }
    let message = String(text[...last])
    edit { $0.replaceText(with: "", keepingHistory: false) }
    depth = 0
    return message
  }

  /// Shows an older message (1) or a newer one (-1), and returns whether it used the key.
  mutating func recall(by step: Int, from history: [String]) -> Bool {
    let target = min(max(depth + step, 0), history.count)
    // The oldest message holds the key, so that a repeating Up does not run on to another control.
    guard target != depth else { return depth > 0 }
    if depth == 0 { draft = text }
    depth = target
    let recalled = target == 0 ? draft : history[history.count - target]
    edit { $0.replaceAll(with: recalled) }
    return true
  }

  /// Puts `completion` in place of the whole word at the cursor, as one undo step.
  mutating func accept(_ completion: String) {
    let buffer = editor.buffer
    let rest = buffer.characters[buffer.cursor...]
    let end = rest.firstIndex(where: \.isWhitespace) ?? rest.endIndex
    let staysOpen = completion.hasSuffix("/") && completion != buffer.typedWord
    // A space that already follows the word is used, and not doubled.
    let usesSpace = !staysOpen && rest[end...].first == " "
    let range = buffer.typedWordStart..<end + (usesSpace ? 1 : 0)
    edit { $0.replace(range, with: staysOpen ? completion : completion + " ") }
    if staysOpen { highlight = 0 }
  }
}

extension TextBuffer {
  /// The position after the last white space before the cursor.
  var typedWordStart: Int {
    characters[..<cursor].lastIndex(where: \.isWhitespace).map { $0 + 1 } ?? 0
  }

  /// The part of the word at the cursor that is before it.
  var typedWord: String { String(characters[typedWordStart..<cursor]) }
}
