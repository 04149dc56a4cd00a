import Tintproof

/// A named group of tokens: a file, or a set of Tokens Studio.
typealias TokenSet = (name: String, root: FileValue)

/// Sets that nothing ties together but their names and the tokens that they share.
enum SetsLayout {
  /// Sets of one side that mostly define the same tokens are alternatives. All others are merged,
  /// those of no side first.
  static func layout(of sets: [TokenSet]) -> TokenLayout {
    let options = sets.map { TokenChoice.Option($0.name, [TokenSource(value: $0.root)]) }
    let common = cluster(options.filter { $0.appearance == nil })
    var choices = common.choices
    let sides = Set(options.compactMap(\.appearance))
    for side in Appearance.allCases {
      var own = cluster(options.filter { $0.appearance == side })
      // A lone side that overrides the common tokens leaves those as the other side.
      if sides == [side], own.owners.keys.contains(where: { common.owners[$0] != nil }) {
        own.choices[0].options.append(TokenChoice.Option("default", []))
      }
      choices += own.choices
    }
    return TokenLayout(choices: choices)
  }

  private static func cluster(_ options: [TokenChoice.Option])
    -> (choices: [TokenChoice], owners: [String: Int])
  {
    var groups: [[TokenChoice.Option]] = []
    var owners: [String: Int] = [:]
    for option in options {
      let names = option.sources.flatMap { tokenNames(in: $0.value) }
      let shared = Dictionary(names.compactMap { owners[$0].map { ($0, 1) } }, uniquingKeysWith: +)
      let index = shared.first { $0.value * 2 > names.count }?.key ?? groups.count
      if index == groups.count { groups.append([]) }
      groups[index].append(option)
      for name in names where owners[name] == nil { owners[name] = index }
    }
    return (groups.map(choice), owners)
  }

  /// An alternative may hold only what differs, so it goes over the usual set.
  private static func choice(among options: [TokenChoice.Option]) -> TokenChoice {
    let usual = options.first { ["", "default", "base"].contains($0.variant) } ?? options[0]
    let layered = options.map {
      $0.name == usual.name ? $0 : TokenChoice.Option($0.name, usual.sources + $0.sources)
    }
    return TokenChoice(options: layered, defaultName: usual.name)
  }

  private static func tokenNames(in group: FileValue, prefix: String = "") -> [String] {
    guard group.tokenValue == nil else { return [prefix] }
    return group.members.filter { $0.key == "$root" || $0.key.first != "$" }
      .flatMap { tokenNames(in: $0.value, prefix: prefix + "." + $0.key.prefix(64)) }
  }
}
