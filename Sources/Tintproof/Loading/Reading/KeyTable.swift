/// The keys that an object may have, and what each stands for.
struct KeyTable<Meaning: Sendable>: Sendable {
  let entries: [(name: String, meaning: Meaning)]
  /// By exact and by folded name, so that the usual spelling needs no folding.
  private let indexes: [String: Int]

  init(_ entries: [(name: String, meaning: Meaning)]) {
    self.entries = entries
    let spellings = entries.enumerated().flatMap {
      [($1.name, $0), (Spelling.folded($1.name), $0)]
    }
    indexes = Dictionary(spellings) { first, _ in first }
  }

  func index(of key: String) -> Int? {
    indexes[key] ?? indexes[Spelling.folded(key)]
  }

  /// The entry that `key` is probably a slip for.
  func nearest(to key: String) -> (name: String, meaning: Meaning)? {
    Spelling.nearest(to: key, in: entries.lazy.map(\.name)).flatMap(index(of:)).map { entries[$0] }
  }
}

extension KeyTable<ColorRole> {
  static let builtInRoles: Self = Self(ColorRole.builtIn.map { ($0.name, $0) })

  static func roles(declaring tones: [Tone]) -> Self {
    guard !tones.isEmpty else { return builtInRoles }
    return Self(builtInRoles.entries + tones.flatMap(\.roles).map { ($0.name, $0) })
  }
}

extension Tone {
  var roles: [ColorRole] { [fill, label, text] }
}
