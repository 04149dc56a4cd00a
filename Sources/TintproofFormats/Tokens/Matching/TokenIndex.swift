import Tintproof

/// The colour tokens of one mode (light or dark), indexed by normalised name.
struct TokenIndex {
  struct Entry {
    let token: ColorToken
    /// The mode that a group in the token's path names, if any.
    let appearance: Appearance?
    /// The path without that group.
    let path: [String]

    var name: String { path.filter { $0 != "$root" }.dotted }
  }

  /// The tokens for this mode, and those for no particular mode.
  let entries: [Entry]
  /// The modes that get roles from groups named `light` and `dark`.
  let groupedAppearances: [Appearance]
  private let all: [ColorToken]
  private var byKey: [String: Entry] = [:]

  init(_ tokens: [ColorToken], for appearance: Appearance) {
    all = tokens
    let leavesAreAppearances = Self.leavesAreAppearances(in: tokens)
    let every = tokens.map { token in
      var path = token.path
      let groups = leavesAreAppearances ? path[...] : path.dropLast()
      let place = groups.firstIndex { Appearance(segment: $0) != nil }
      let appearance = place.flatMap { Appearance(segment: path.remove(at: $0)) }
      return Entry(token: token, appearance: appearance, path: path)
    }
    let isShared = Set(every.map(\.path.first)).count == 1
    var grouped: Set<Appearance> = []
    var hasCommonPage = false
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
        // Prefer a token for this mode to a common one, and a full name to one without its
        // namespace.
        let rank = (entry.appearance == nil ? 2 : 0) + tier
        guard entry.appearance != appearance.opposite, rank < ranks[key] ?? .max else { continue }
        byKey[key] = entry
        ranks[key] = rank
      }
    }
    entries = every.filter { $0.appearance != appearance.opposite }
    groupedAppearances = Appearance.allCases.filter {
      grouped.contains($0) || (hasCommonPage && !grouped.isEmpty)
    }
  }

  subscript(key key: String) -> Entry? { byKey[key] }

  /// Finds a token by a path that the user typed. The mode may be left out, and case is ignored.
  func entry(named text: String) -> Entry? {
    let name = text.trimmed.filter { $0 != "{" && $0 != "}" }
    if let token = all.first(where: { $0.path.dotted == name }) {
      return Entry(token: token, appearance: nil, path: token.path)
    }
    let words = name.words
    return entries.first { $0.name == name }
      ?? entries.first { $0.name.words == words || $0.token.path.dotted.words == words }
  }

  /// Whether a final `light` or `dark` in a path names a mode. Usually it is a shade, as in
  /// `primary.light`. It is a mode only if the background has exactly those two tokens.
  private static func leavesAreAppearances(in tokens: [ColorToken]) -> Bool {
    let leaves = tokens.filter { TokenName.key(of: $0.path.dropLast()) == "background" }
    return Set(leaves.map { $0.path.last?.lowercased() }) == ["light", "dark"]
  }
}
