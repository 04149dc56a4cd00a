/// The words that differ between a removed line and the line that replaces it.
package struct ChangedWords {
  private typealias Change = CommonSubsequence.Change

  /// Longer lines, in bytes, get no marks.
  private static let maximumLength: Int = 2000
  /// Lines that keep a smaller share of their text were rewritten, and marks would only be noise.
  private static let minimumKeptShare: Double = 0.4
  /// Changes with no more than this many bytes between them read better as one.
  private static let maximumBridge: Int = 2

  /// UTF-8 offsets in the removed line, in order.
  package private(set) var old: [Range<Int>] = []
  /// UTF-8 offsets in the added line, in order.
  package private(set) var new: [Range<Int>] = []

  package init(old oldText: String, new newText: String) {
    guard max(oldText.utf8.count, newText.utf8.count) <= Self.maximumLength else { return }
    let oldWords = Words(oldText)
    let newWords = Words(newText)
    let changes = Self.bridged(
      CommonSubsequence.changes(from: oldWords.keys, to: newWords.keys).map {
        Change(old: oldWords.offsets(of: $0.old), new: newWords.offsets(of: $0.new))
      })
    let oldWeight = oldWords.weight(of: oldWords.bytes.indices)
    let newWeight = newWords.weight(of: newWords.bytes.indices)
    let kept = changes.reduce(oldWeight) { $0 - oldWords.weight(of: $1.old) }
    let isOnePiece = changes.count == 1 && kept > 0 && kept == min(oldWeight, newWeight)
    guard isOnePiece || Double(2 * kept) >= Self.minimumKeptShare * Double(oldWeight + newWeight)
    else { return }
    let trimmed = changes.map { Self.droppingSharedSigns(from: $0, old: oldWords, new: newWords) }
    // Indentation is marked only if nothing else changed. Beside a word, it would draw the eye away.
    let hasWords = kept < max(oldWeight, newWeight)
    old = oldWords.marks(at: trimmed.map(\.old), skippingIndent: hasWords)
    new = newWords.marks(at: trimmed.map(\.new), skippingIndent: hasWords)
  }

  /// Bridging can take in the signs that end both versions, such as a closing bracket.
  private static func droppingSharedSigns(from change: Change, old: Words, new: Words) -> Change {
    let shared = zip(old.bytes[change.old].reversed(), new.bytes[change.new].reversed())
      .prefix { $0 == $1 && Words.isASCIISign($0) }.count
    return Change(old: change.old.dropLast(shared), new: change.new.dropLast(shared))
  }

  private static func bridged(_ changes: [Change]) -> [Change] {
    changes.reduce(into: []) { joined, change in
      guard let last = joined.last, change.old.lowerBound - last.old.upperBound <= maximumBridge
      else { return joined.append(change) }
      joined[joined.count - 1] = Change(
        old: last.old.lowerBound..<change.old.upperBound,
        new: last.new.lowerBound..<change.new.upperBound)
    }
  }
}

/// A line cut into words, runs of spaces and single signs.
private struct Words {
  private enum Class {
    case letter, space, sign
  }

  let bytes: [UInt8]
  /// The offset of each word, and then the length of the line.
  private var starts: [Int] = []

  init(_ text: String) {
    bytes = Array(text.utf8)
    var previous = Class.sign
    func add(_ current: Class, at offset: Int) {
      if current == .sign || current != previous { starts.append(offset) }
      previous = current
    }
    if bytes.allSatisfy({ $0 < 0x80 }) {
      for offset in bytes.indices { add(Self.class(ofASCII: bytes[offset]), at: offset) }
    } else {
      var offset = 0
      for character in text {
        add(Self.class(of: character), at: offset)
        offset += character.utf8.count
      }
    }
    starts.append(bytes.count)
  }

  /// A hash of each word (FNV-1a). At worst, a collision leaves a word unmarked.
  var keys: [UInt64] {
    zip(starts, starts.dropFirst()).map { start, end in
      bytes[start..<end].reduce(0xcbf2_9ce4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }
    }
  }

  func offsets(of words: Range<Int>) -> Range<Int> {
    starts[words.lowerBound]..<starts[words.upperBound]
  }

  /// The number of bytes at `offsets` that are not spaces.
  func weight(of offsets: Range<Int>) -> Int {
    bytes[offsets].count { $0 > UInt8(ascii: " ") }
  }

  /// The `ranges` that have something left to mark.
  func marks(at ranges: [Range<Int>], skippingIndent: Bool) -> [Range<Int>] {
    let start = skippingIndent ? bytes.prefix { Self.class(ofASCII: $0) == .space }.count : 0
    return ranges.map { $0.clamped(to: start..<bytes.count) }.filter { !$0.isEmpty }
  }

  static func isASCIISign(_ byte: UInt8) -> Bool {
    byte < 0x80 && self.class(ofASCII: byte) == .sign
  }

  private static func `class`(ofASCII byte: UInt8) -> Class {
    switch Unicode.Scalar(byte) {
    case "a"..."z", "A"..."Z", "0"..."9", "_": .letter
    case " ", "\t": .space
    default: .sign
    }
  }

  private static func `class`(of character: Character) -> Class {
    if let byte = character.asciiValue { return self.class(ofASCII: byte) }
    // Chinese and Japanese have no spaces between words, so each character stands alone.
    let isUnspaced = character.unicodeScalars.contains {
      $0.properties.isIdeographic || (0x3040...0x30ff).contains($0.value)
    }
    return character.isLetter && !isUnspaced ? .letter : .sign
  }
}
