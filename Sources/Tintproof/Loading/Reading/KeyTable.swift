/// The keys that an object may have, and what each stands for.
struct KeyTable<Meaning: Sendable>: Sendable {
  let entries: [(name: String, meaning: Meaning)]
  /// By exact and by folded name, so that the usual spelling needs no folding.
  private let indexes: [String: Int]
  /// For each ``slot(of:)``, the entry to try first. It spares most keys the dictionary's hash,
  /// which is built to withstand attack and takes longer than reading the key did.
  private var guesses: [UInt8] = Array(repeating: 0, count: 256)

  init(_ entries: [(name: String, meaning: Meaning)]) {
    self.entries = entries
    let spellings = entries.enumerated().flatMap {
      [($1.name, $0), (Spelling.folded($1.name), $0)]
    }
    indexes = Dictionary(spellings) { first, _ in first }
    for (index, entry) in zip(0...UInt8.max, entries) where indexes[entry.name] == Int(index) {
      guesses[Self.slot(of: entry.name)] = index
    }
  }

  func index(of key: String) -> Int? {
    let guess = Int(guesses[Self.slot(of: key)])
    if guess < entries.count, entries[guess].name == key { return guess }
    return indexes[key] ?? indexes[Spelling.folded(key)]
  }

  /// The entry that `key` is probably a slip for.
  func nearest(to key: String) -> (name: String, meaning: Meaning)? {
    Spelling.nearest(to: key, in: entries.lazy.map(\.name)).flatMap(index(of:)).map { entries[$0] }
  }

  /// Mixes the length with three bytes. With this factor, no two built-in roles share a slot.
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

  static func roles(declaring tones: [Tone]) -> Self {
    guard !tones.isEmpty else { return builtInRoles }
    return Self(builtInRoles.entries + tones.flatMap(\.roles).map { ($0.name, $0) })
  }
}
