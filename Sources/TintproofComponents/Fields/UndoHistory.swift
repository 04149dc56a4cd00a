/// The earlier and later states of a ``TextBuffer``, for undo and redo.
///
/// A state never depends on the buffer's current text, so a binding that rewrites the text cannot
/// make the history wrong.
struct UndoHistory {
  /// The text with its cursor and selection.
  struct Snapshot {
    let text: String
    let cursor: Int
    let anchor: Int?
  }

  /// An edit of one character, which shares an undo step with like edits that follow it.
  enum Keystroke {
    case word, separator, backspace, delete

    init(typing character: Character) {
      // Chinese and Japanese have no spaces, so their punctuation ends a step too.
      let separates = character.isWhitespace || character.isPunctuation && !character.isASCII
      self = separates ? .separator : .word
    }

    fileprivate func continues(_ last: Keystroke?) -> Bool {
      self == last || self == .separator && last == .word
    }
  }

  private var past: SnapshotStack = SnapshotStack()
  private var future: SnapshotStack = SnapshotStack()
  private var lastKeystroke: Keystroke?

  var canUndo: Bool { !past.isEmpty }
  var canRedo: Bool { !future.isEmpty }

  /// Saves the state before an edit. An edit that is not a keystroke is a step of its own.
  mutating func record(_ before: Snapshot, keystroke: Keystroke?) {
    if keystroke?.continues(lastKeystroke) != true { past.push(before) }
    lastKeystroke = keystroke
    future = SnapshotStack()
  }

  /// Makes the next edit start a new step.
  mutating func endStep() { lastKeystroke = nil }

  mutating func undo(from current: Snapshot) -> Snapshot? {
    endStep()
    guard let earlier = past.pop(skipping: current.text) else { return nil }
    future.push(current)
    return earlier
  }

  mutating func redo(from current: Snapshot) -> Snapshot? {
    endStep()
    guard let later = future.pop(skipping: current.text) else { return nil }
    past.push(current)
    return later
  }
}

/// A stack that holds its top snapshot whole, and each of the others as its difference from the one
/// above. Past its limits, it drops the oldest.
private struct SnapshotStack {
  private static let stepLimit: Int = 500
  /// For all the differences together, in bytes.
  private static let sizeLimit: Int = 4 << 20

  private var top: UndoHistory.Snapshot?
  private var below: [Difference] = []

  var isEmpty: Bool { top == nil }

  mutating func push(_ snapshot: UndoHistory.Snapshot) {
    if let top { below.append(Difference(of: top, from: snapshot.text)) }
    top = snapshot
    var size = below.reduce(0) { $0 + $1.middle.count }
    while below.count >= Self.stepLimit || size > Self.sizeLimit {
      size -= below.removeFirst().middle.count
    }
  }

  /// Removes snapshots until one differs from `text`. An edit that the binding refused leaves one
  /// that does not.
  mutating func pop(skipping text: String) -> UndoHistory.Snapshot? {
    while let popped = top {
      top = below.popLast()?.applied(to: popped.text)
      if popped.text != text { return popped }
    }
    return nil
  }
}

/// A snapshot without the start and the end that it shares with another text. It counts UTF-8 bytes,
/// because an edit can move the boundaries between characters.
private struct Difference {
  let middle: [UInt8]
  private let sharedStart: Int
  private let sharedEnd: Int
  private let cursor: Int
  private let anchor: Int?

  init(of snapshot: UndoHistory.Snapshot, from other: String) {
    let own = Array(snapshot.text.utf8)
    let base = Array(other.utf8)
    let shorter = min(own.count, base.count)
    let start = (0..<shorter).first { own[$0] != base[$0] } ?? shorter
    let rest = shorter - start
    let end = (0..<rest).first { own[own.count - 1 - $0] != base[base.count - 1 - $0] } ?? rest
    middle = Array(own[start..<own.count - end])
    sharedStart = start
    sharedEnd = end
    cursor = snapshot.cursor
    anchor = snapshot.anchor
  }

  func applied(to other: String) -> UndoHistory.Snapshot {
    var bytes = Array(other.utf8)
    bytes.replaceSubrange(sharedStart..<bytes.count - sharedEnd, with: middle)
    return UndoHistory.Snapshot(
      text: String(decoding: bytes, as: UTF8.self), cursor: cursor, anchor: anchor)
  }
}
