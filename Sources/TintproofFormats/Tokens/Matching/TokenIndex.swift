import Tintproof

/// The colour tokens of one side, by what their names mean.
struct TokenIndex {
  struct Entry {
    let token: ColorToken
    /// The side that a group in its path names.
    let appearance: Appearance?
    /// The path without that group.
    let path: [String]

    var name: String { path.filter { $0 != "$root" }.dotted }
  }

  /// The tokens of this side and of none.
  let entries: [Entry]
  /// The sides that groups named `light` and `dark` give roles to.
  let groupedAppearances: [Appearance]
  private let all: [ColorToken]
  private var byKey: [String: Entry] = [:]

  init(_ tokens: [ColorToken], for side: Appearance) {
    all = tokens
    let leavesAreSides = Self.leavesAreSides(in: tokens)
    let every = tokens.map { token in
      var path = token.path
      let groups = leavesAreSides ? path[...] : path.dropLast()
      let place = groups.firstIndex { Appearance(segment: $0) != nil }
      let appearance = place.flatMap { Appearance(segment: path.remove(at: $0)) }
      return Entry(token: token, appearance: appearance, path: path)
    }
    let isShared = Set(every.map(\.path.first)).count == 1
    var (grouped, hasCommonPage) = (Set<Appearance>(), false)
    var ranks: [String: Int] = [:]
    for entry in every {
      let keys = [
        TokenName.key(of: entry.path),
        TokenName.keyWithoutNamespace(of: entry.path, isShared: isShared),
      ]
      for (tier, key) in keys.enumerated() {
        guard let key, RoleConventions.keys.contains(key) else { continue }
        if let own = entry.appearance { grouped.insert(own) }
        hasCommonPage = hasCommonPage || (entry.appearance == nil && key == "background")
        // A side's own token beats a common one, and a name as written beats one cut short.
        let rank = (entry.appearance == nil ? 2 : 0) + tier
        guard entry.appearance != side.opposite, rank < ranks[key] ?? .max else { continue }
        (byKey[key], ranks[key]) = (entry, rank)
      }
    }
    entries = every.filter { $0.appearance != side.opposite }
    groupedAppearances = Appearance.allCases.filter {
      grouped.contains($0) || (hasCommonPage && !grouped.isEmpty)
    }
  }

  subscript(key key: String) -> Entry? { byKey[key] }

  /// The token that a person means: by its path, with or without its side, in any case.
  func entry(named text: String) -> Entry? {
    let name = text.trimmed.filter { $0 != "{" && $0 != "}" }
    if let token = all.first(where: { $0.path.dotted == name }) {
      return Entry(token: token, appearance: nil, path: token.path)
    }
    let words = name.words
    return entries.first { $0.name == name }
      ?? entries.first { $0.name.words == words || $0.token.path.dotted.words == words }
  }

  /// `primary.light` is mostly a shade. It is a side where the background is only such a pair.
  private static func leavesAreSides(in tokens: [ColorToken]) -> Bool {
    let leaves = tokens.filter { TokenName.key(of: $0.path.dropLast()) == "background" }
    return Set(leaves.map { $0.path.last?.lowercased() }) == ["light", "dark"]
  }
}
