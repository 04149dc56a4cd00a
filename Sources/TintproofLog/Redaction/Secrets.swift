import Synchronization

/// Strings that are known to be secret, such as the text of a secure field.
///
/// They are removed from a value during the logging call, because the field may change before the
/// record is delivered. String literals are not searched, because a gap in a known sentence would
/// reveal the secret.
final class Secrets: Sendable {
  static let shared: Secrets = Secrets()

  private static let capacity: Int = 64
  /// The shortest secret to search for, in bytes. A shorter one would match most text by chance.
  private static let shortestToSearchFor: Int = 4

  /// One secret, with its earlier versions.
  private struct Entry {
    let current: String
    /// The longest version, which stays secret while the user deletes it one character at a time.
    let longest: String
    /// Every byte sequence to search for.
    let forms: Set<[UInt8]>

    /// - Parameter previous: The value before the last edit, which a change observer may also log.
    init(current: String, previous: String, longest: String) {
      self.current = current
      self.longest = longest
      // Also search for the escaped form, which appears in the description of a struct or an array.
      forms = Set(
        [current, previous, longest].filter { !$0.isEmpty }.flatMap {
          [Array($0.utf8), Array($0.debugDescription.utf8.dropFirst().dropLast())]
        })
    }
  }

  private let entries: Mutex<[Entry]> = Mutex([])

  func add(_ secret: String, replacing earlier: String?) {
    guard !secret.isEmpty else { return }
    entries.withLock { entries in
      if earlier == nil, entries.contains(where: { $0.current == secret }) { return }
      let old = entries.lastIndex { $0.current == earlier }.map { entries.remove(at: $0) }
      let longest = old.flatMap { $0.longest.utf8.count > secret.utf8.count ? $0.longest : nil }
      let entry = Entry(current: secret, previous: earlier ?? "", longest: longest ?? secret)
      entries = entries.suffix(Self.capacity - 1) + [entry]
    }
  }

  func removed(from text: String) -> String {
    let entries = entries.withLock { $0 }
    guard !entries.isEmpty else { return text }
    var copy = text
    return copy.withUTF8 { bytes in
      var found: [Range<Int>] = []
      for entry in entries {
        for form in entry.forms { found += Self.places(of: form, in: bytes) }
      }
      return bytes.redacting(found)
    } ?? text
  }

  private static func places(of secret: [UInt8], in bytes: Bytes) -> [Range<Int>] {
    let slack = bytes.count - secret.count
    guard slack == 0 || (slack > 0 && secret.count >= shortestToSearchFor) else { return [] }
    return (0...slack).filter { bytes[$0] == secret[0] && bytes[$0...].starts(with: secret) }
      .map { $0..<$0 + secret.count }
  }
}
