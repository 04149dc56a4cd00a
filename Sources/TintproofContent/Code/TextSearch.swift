/// Finds every match of a query in a text, a part of the text at a time, so that typing a query
/// never waits for a long one.
///
/// A query without capitals also matches capitals. Offsets count UTF-8 bytes.
struct TextSearch {
  /// The most bytes that one call of ``advance(in:)`` reads.
  private static let byteBudget: Int = 1 << 19

  let query: String
  /// The start of each match so far, in order. Matches do not overlap.
  private(set) var matches: [Int] = []
  /// The index of the match that was last moved to.
  private(set) var current: Int?
  private(set) var isComplete: Bool = false

  private let pattern: [UInt8]
  private let ignoresCase: Bool
  /// The table of the Knuth–Morris–Pratt algorithm, which reads each byte of the text once. Entry
  /// `n` is how much of the pattern still matches when the byte after its first `n` does not.
  private var fallbacks: [Int] = [0, 0]
  private var scanned: Int = 0
  private var matchedLength: Int = 0
  private var request: (offset: Int, isForward: Bool)?

  init(_ query: String = "") {
    self.query = query
    ignoresCase = !query.contains(where: \.isUppercase)
    pattern = ignoresCase ? CaseFolding.folded(Array(query.utf8)[...]) : Array(query.utf8)
    for byte in pattern.dropFirst() {
      fallbacks.append(extending(fallbacks[fallbacks.count - 1], with: byte))
    }
  }

  /// The bytes of the match at `index`.
  func range(ofMatch index: Int) -> Range<Int> { matches[index]..<matches[index] + pattern.count }

  /// The indexes of the matches that overlap `bytes`.
  func matches(in bytes: Range<Int>) -> Range<Int> {
    let first = matches.partitionPoint { $0 + pattern.count > bytes.lowerBound }
    return first..<max(matches.partitionPoint { $0 >= bytes.upperBound }, first)
  }

  /// Asks to move to the first match from `offset` on, or to the last one before it. The search
  /// goes round at the ends of the text. ``advance(in:)`` makes the move once it has read enough.
  mutating func seek(from offset: Int, isForward: Bool) {
    request = (offset, isForward)
  }

  /// Forgets what was found from `offset` on, because the text there has changed.
  mutating func rewind(to offset: Int) {
    isComplete = false
    guard offset <= scanned else { return }
    matches.removeLast(matches.count - matches.partitionPoint { $0 + pattern.count > offset })
    if let index = current, index >= matches.count { current = nil }
    scanned = offset
    matchedLength = 0
  }

  /// Reads some more of `text`, and returns the bytes of the match that it moved to, if it moved.
  mutating func advance(in text: [UInt8]) -> Range<Int>? {
    if !pattern.isEmpty { scan(text, upTo: min(scanned + Self.byteBudget, text.count)) }
    isComplete = pattern.isEmpty || scanned == text.count
    guard let (offset, isForward) = request else { return nil }
    let next = matches.partitionPoint { $0 >= offset }
    let index = isForward ? next : next - 1
    let isKnown = matches.indices.contains(index) && (isForward || scanned >= offset)
    guard isKnown || isComplete else { return nil }
    request = nil
    current = matches.isEmpty ? nil : (index + matches.count) % matches.count
    return current.map(range)
  }

  private mutating func scan(_ text: [UInt8], upTo limit: Int) {
    let end = text[limit...].firstIndex { !UTF8.isContinuation($0) } ?? text.count
    var length = matchedLength
    var offset = scanned
    for byte in comparable(text[scanned..<end]) {
      length = extending(length, with: byte)
      offset += 1
      guard length == pattern.count else { continue }
      matches.append(offset - length)
      length = 0
    }
    matchedLength = length
    scanned = offset
  }

  private func comparable(_ bytes: ArraySlice<UInt8>) -> [UInt8] {
    guard ignoresCase else { return Array(bytes) }
    // Only A to Z can match a query in ASCII, and those need no decoding.
    return pattern.allSatisfy { $0 < 0x80 }
      ? bytes.map(CaseFolding.foldedASCII) : CaseFolding.folded(bytes)
  }

  /// How much of the pattern matches, when `byte` follows a match of its first `length` bytes.
  private func extending(_ length: Int, with byte: UInt8) -> Int {
    var length = length
    while length > 0, pattern[length] != byte { length = fallbacks[length] }
    return pattern[length] == byte ? length + 1 : 0
  }
}
