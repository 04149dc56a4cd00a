/// Gives each style of a snapshot a tag of one character.
///
/// A tag comes from the style's name and not from its place on the screen, so it outlasts changes
/// to other cells. When two styles want one tag, the more widespread keeps it, which leaves the
/// fewest rows changed.
struct Legend {
  private(set) var tags: [StyleName: Character] = [:]
  private var taken: Set<Character> = []
  private var lastSpare: UInt32 = 0xFF

  /// Quiet tags for the commonest styles let the layout show through.
  private static let reserved: [String: Character] = [
    "on background": ".", "on surface": ":", "on surfaceRaised": ",", "on selection": "=",
    "on scrim": "~", "on default": "_", "text on background": "t", "textMuted on background": "m",
    "border on background": "-",
  ]
  private static let roleAlphabet: [Character] = Array(
    "abcdefghijklnopqrsuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&*+/<>?@^")
  /// Swatches have letters of their own, so that a changed colour never moves a role's tag.
  private static let swatchAlphabet: [Character] = Array(
    "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞß")

  init(rows: [[StyleName]]) {
    var rowCounts: [StyleName: Int] = [:]
    for row in rows {
      for name in Set(row) { rowCounts[name, default: 0] += 1 }
    }
    // Counts are compared by magnitude, so that one more row seldom changes the order.
    let ranked = rowCounts.sorted {
      ($0.value.leadingZeroBitCount, $0.key.text) < ($1.value.leadingZeroBitCount, $1.key.text)
    }
    for (name, _) in ranked {
      let tag = Self.reserved[name.text] ?? freeTag(for: name) ?? spareTag()
      tags[name] = tag
      taken.insert(tag)
    }
  }

  var lines: [String] {
    tags.sorted { $0.key.text < $1.key.text }.map { "\($0.value) \($0.key.text)\n" }
  }

  private func freeTag(for name: StyleName) -> Character? {
    let alphabet = name.isSwatch ? Self.swatchAlphabet : Self.roleAlphabet
    let start = Int(name.stableHash % UInt64(alphabet.count))
    return (alphabet[start...] + alphabet[..<start]).first { !taken.contains($0) }
  }

  /// The next letter past Latin-1, for a screen with more styles than the alphabets hold.
  private mutating func spareTag() -> Character {
    while lastSpare < 0x10FFFF {
      lastSpare += 1
      guard let scalar = Unicode.Scalar(lastSpare), !taken.contains(Character(scalar)) else {
        continue
      }
      switch scalar.properties.generalCategory {
      case .lowercaseLetter, .uppercaseLetter, .privateUse: return Character(scalar)
      default: continue
      }
    }
    return "\u{FFFD}"
  }
}
