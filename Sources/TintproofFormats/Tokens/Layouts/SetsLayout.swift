import Tintproof

/// A named group of tokens: a file, or a set of Tokens Studio.
typealias TokenSet = (name: String, root: FileValue)

/// Token sets with no manifest. Their relation is inferred from their names and the tokens that
/// they share.
enum SetsLayout {
  /// Sets for the same mode (light or dark) that mostly define the same tokens are alternatives.
  /// All other sets are merged, starting with those that name no mode.
  static func layout(of sets: [TokenSet]) -> TokenLayout {
    let options = sets.map { TokenChoice.Option($0.name, [TokenSource(value: $0.root)]) }
    let common = cluster(options.filter { $0.appearance == nil })
    var choices = common.choices
    var notes = common.notes
    let appearances = Set(options.compactMap(\.appearance))
    for appearance in Appearance.allCases {
      var own = cluster(options.filter { $0.appearance == appearance })
      // If only one mode is named and it overrides the common tokens, the common tokens are the
      // other mode.
      if appearances == [appearance], own.owners.keys.contains(where: { common.owners[$0] != nil })
      {
        own.choices[0].options.append(TokenChoice.Option("default", []))
      }
      choices += own.choices
      notes += own.notes
    }
    return TokenLayout(
      choices: choices,
      notes: Array(notes.prefix(8))
        + (notes.count > 8 ? ["and \(notes.count - 8) more sets replace tokens"] : []))
  }

  private static func cluster(_ options: [TokenChoice.Option])
    -> (choices: [TokenChoice], owners: [String: Int], notes: [String])
  {
    var groups: [[TokenChoice.Option]] = []
    var owners: [String: Int] = [:]
    var notes: [String] = []
    for option in options {
      let names = option.sources.flatMap { tokenNames(in: $0.value) }
      let shared = Dictionary(names.compactMap { owners[$0].map { ($0, 1) } }, uniquingKeysWith: +)
      let index = shared.first { $0.value * 2 > names.count }?.key ?? groups.count
      if index == groups.count { groups.append([]) }
      groups[index].append(option)
      if let name = names.first(where: { owners[$0, default: index] < index }),
        let owner = owners[name]
      {
        notes.append(
          "\(option.name.quotedForMessage) replaces tokens of \(groups[owner][0].name.quotedForMessage), "
            + "such as \(String(name.dropFirst()).quotedForMessage)")
      }
      for name in names where owners[name] == nil { owners[name] = index }
    }
    return (groups.map(choice), owners, notes)
  }

  /// An alternative may contain only its differences, so each one is merged on top of the default
  /// set.
  private static func choice(among options: [TokenChoice.Option]) -> TokenChoice {
    let fallback = options.first { ["", "default", "base"].contains($0.variant) } ?? options[0]
    let layered = options.map {
      $0.name == fallback.name ? $0 : TokenChoice.Option($0.name, fallback.sources + $0.sources)
    }
    return TokenChoice(options: layered, defaultName: fallback.name)
  }

  private static func tokenNames(in group: FileValue, prefix: String = "") -> [String] {
    guard group.tokenValue == nil else { return [prefix] }
    return group.members.filter { $0.key == "$root" || $0.key.first != "$" }
      .flatMap { tokenNames(in: $0.value, prefix: prefix + "." + $0.key.prefix(64)) }
  }
}
