/// Matches names as people type them.
package enum Spelling {
  /// A name in lower case without `-`, `_` or spaces, so that `on-primary` equals `onPrimary`.
  package static func folded(_ name: String) -> String {
    String(unsafeUninitializedCapacity: name.utf8.count) { buffer in
      var count = 0
      for byte in name.utf8 {
        switch Unicode.Scalar(byte) {
        case "-", "_", " ", "\t": continue
        case "A"..."Z": buffer[count] = byte | 0x20
        default: buffer[count] = byte
        }
        count += 1
      }
      return count
    }
  }

  /// The candidate that `name` spells, in any case and with or without `-` and `_`.
  package static func match(_ name: String, in candidates: some Collection<String>) -> String? {
    if candidates.contains(name) { return name }
    let wanted = folded(name)
    return candidates.first { folded($0) == wanted }
  }

  /// The same for the fixed choices of a key or an option, where `grey` also spells `gray`.
  package static func matchChoice(_ name: String, in choices: [String]) -> String? {
    match(name, in: choices) ?? (folded(name) == "grey" ? match("gray", in: choices) : nil)
  }

  /// The case whose raw value `name` spells.
  package static func match<Keyword: CaseIterable & RawRepresentable<String>>(
    _ name: String, as _: Keyword.Type = Keyword.self
  ) -> Keyword? {
    match(name, in: Keyword.allCases.map(\.rawValue)).flatMap(Keyword.init(rawValue:))
  }

  /// The candidate that `name` is most likely a misspelling of: one edit away, or two in a long
  /// name.
  package static func nearest(to name: String, in candidates: some Sequence<String>) -> String? {
    let typed = Array(folded(name).utf8)
    // The edit distance takes quadratic time, and a name this long is not a typing mistake.
    guard typed.count <= 64 else { return nil }
    var best: String?
    var fewest = Int.max
    for candidate in candidates where candidate.utf8.count + 2 >= typed.count {
      let known = Array(folded(candidate).utf8)
      let allowed = max(typed.count, known.count) >= 7 ? 2 : 1
      guard abs(typed.count - known.count) <= allowed else { continue }
      let edits = distance(typed, known)
      if edits <= allowed, edits < fewest {
        best = candidate
        fewest = edits
      }
    }
    return best
  }

  /// Insertions, deletions, replacements and swaps of neighbours (optimal string alignment).
  private static func distance(_ first: [UInt8], _ second: [UInt8]) -> Int {
    var current = Array(0...second.count)
    var previous = current
    var beforePrevious = current
    for (row, byte) in first.enumerated() {
      swap(&beforePrevious, &previous)
      swap(&previous, &current)
      current[0] = row + 1
      for (column, other) in second.enumerated() {
        var edits = min(
          previous[column + 1] + 1, current[column] + 1, previous[column] + (byte == other ? 0 : 1))
        if row > 0, column > 0, byte == second[column - 1], first[row - 1] == other {
          edits = min(edits, beforePrevious[column - 1] + 1)
        }
        current[column + 1] = edits
      }
    }
    return current[second.count]
  }
}
