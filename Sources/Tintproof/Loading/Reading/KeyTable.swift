/// The keys that a JSON object may have, and the meaning of each.
struct KeyTable<Meaning: Sendable>: Sendable {
  let entries: [(name: String, meaning: Meaning)]
  /// By exact and by folded name, so that the usual spelling needs no folding.
  private let indexes: [String: Int]
  /// For each ``slot(of:)``, the entry to try first. Most keys then skip the dictionary, whose hash
  /// resists collision attacks and takes longer than parsing the key did.
  /// This saves 4% of the instructions of validating a folder of themes.
  private var guesses: [UInt8] = Array(repeating: 0, count: 256)

  init(_ entries: [(name: String, meaning: Meaning)]) {
    self.entries = entries
    let spellings = entries.enumerated().flatMap {
      [($1.name, $0), (Spelling.folded($1.name), $0)]
    }
    indexes = Dictionary(spellings) { first, _ in first }
    // In reverse, so that the earlier and commoner key wins a collision.
    for (index, entry) in zip(0...UInt8.max, entries).reversed()
    where indexes[entry.name] == Int(index) {
      guesses[Self.slot(of: entry.name)] = index
    }
  }

  @inline(__always)
  func index(of key: String) -> Int? {
    let guess = Int(guesses[Self.slot(of: key)])
    if guess < entries.count, entries[guess].name == key { return guess }
    return lookUp(key)
  }

  private func lookUp(_ key: String) -> Int? { indexes[key] ?? indexes[Spelling.folded(key)] }

  /// The entry that `key` is most likely a misspelling of.
  func nearest(to key: String) -> (name: String, meaning: Meaning)? {
    Spelling.nearest(to: key, in: entries.lazy.map(\.name)).flatMap(index(of:)).map { entries[$0] }
  }

  /// Hashes the length and three bytes. The factor gives few collisions among role names, and a
  /// collision only costs a dictionary lookup.
  @inline(__always)
  private static func slot(of key: String) -> Int {
    var key = key
    return key.withUTF8 { bytes in
      guard let first = bytes.first, let last = bytes.last else { return 0 }
      let length = UInt8(truncatingIfNeeded: bytes.count)
      return Int(((length &* 37 &+ first) &* 37 &+ bytes[bytes.count / 2]) &* 37 &+ last)
    }
  }
}

extension KeyTable<ColorRole> {
  static let builtInRoles: Self = Self(ColorRole.builtIn.map { ($0.name, $0) })

  static let coreRoles: Self = Self(ColorRole.core.map { ($0.name, $0) })

  static func roles(declaring tones: [Tone]) -> Self {
    guard !tones.isEmpty else { return builtInRoles }
    return Self(ColorRole.all(declaring: tones, hiddenBy: tones).map { ($0.name, $0) })
  }
}
