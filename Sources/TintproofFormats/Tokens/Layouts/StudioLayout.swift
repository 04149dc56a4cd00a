import Tintproof

/// Tokens Studio files: token sets, their order in `$metadata`, and `$themes` that enable them.
enum StudioLayout {
  /// Whether the file's top-level keys are set names. One sign is that aliases omit the top-level
  /// key.
  static func holdsSets(_ root: FileValue) -> Bool {
    if root["$themes"] != nil || root["$metadata"]?["tokenSetOrder"] != nil { return true }
    guard let head = firstAlias(in: root)?.first, root[head] == nil else { return false }
    return root.members.contains { $0.value[head] != nil }
  }

  static func layout(of sets: [TokenSet], themes: FileValue?, metadata: FileValue?)
    -> TokenLayout
  {
    let order = metadata?["tokenSetOrder"]?.elements.compactMap(\.string) ?? []
    let ranks = Dictionary(zip(order, 0...), uniquingKeysWith: min)
    guard let themes = themes?.elements, !themes.isEmpty else {
      return SetsLayout.layout(of: sets.sorted { ranks[$0.name] ?? .max < ranks[$1.name] ?? .max })
    }
    let roots = Dictionary(sets.map { ($0.name, $0.root) }) { first, _ in first }
    // Merge the "source" sets of all groups first, so that the "enabled" sets override them.
    var sourceSets: [TokenChoice] = []
    var groups: [TokenChoice] = []
    var places: [String: Int] = [:]
    var layout = TokenLayout(choices: [])
    for theme in themes {
      let group = theme["group"]?.string ?? ""
      let place = places[group] ?? groups.count
      if place == groups.count {
        places[group] = place
        groups.append(TokenChoice(name: group, options: []))
        sourceSets.append(TokenChoice(options: [], isHiddenFromNotes: true))
      }
      let selected = (theme["selectedTokenSets"]?.members ?? [])
        .filter { $0.value.string != "disabled" }
        .sorted { ranks[$0.key] ?? .max < ranks[$1.key] ?? .max }
      for (name, _) in selected where roots[name] == nil && layout.notes.count < 8 {
        layout.notes.append("$themes names the set \(name.quotedForMessage), which is missing")
      }
      func option(_ status: String) -> TokenChoice.Option {
        let chosen = selected.filter { $0.value.string == status }.compactMap { roots[$0.key] }
        return TokenChoice.Option(
          theme["name"]?.string ?? "", chosen.map { TokenSource(value: $0) })
      }
      sourceSets[place].options.append(option("source"))
      groups[place].options.append(option("enabled"))
    }
    let used = Set(
      themes.flatMap { $0["selectedTokenSets"]?.members ?? [] }.filter {
        $0.value.string != "disabled"
      }.map(\.key))
    let unused = sets.map(\.name).filter { !used.contains($0) }
    if !unused.isEmpty {
      layout.notes.append("ignored the sets that no theme enables: \(unused.listed(atMost: 4))")
    }
    layout.choices = sourceSets + groups.flatMap(splittingByTone)
    return layout
  }

  /// Handles a group whose themes are `success`, `danger` and so on. These are not alternatives, so
  /// each is merged under its own name. The only remaining choice is which theme is the primary.
  private static func splittingByTone(_ group: TokenChoice) -> [TokenChoice] {
    func isStatus(_ option: TokenChoice.Option) -> Bool {
      TokenName(option.name).isStatus
    }
    func sources(of option: TokenChoice.Option, under name: String) -> [TokenSource] {
      option.sources.map { TokenSource(value: $0.value, path: [name]) }
    }
    guard group.options.count(where: isStatus) >= 2 else { return [group] }
    let brands = group.options.filter { !isStatus($0) && $0.variant != "neutral" }
    return [
      TokenChoice(always: group.options.flatMap { sources(of: $0, under: $0.name) }),
      TokenChoice(
        name: "primary",
        options: brands.map { TokenChoice.Option($0.name, sources(of: $0, under: "primary")) }),
    ]
  }

  private static func firstAlias(in group: FileValue) -> [String]? {
    if let value = group.tokenValue { return value.aliasPath }
    for (_, member) in group.members {
      if let alias = firstAlias(in: member) { return alias }
    }
    return nil
  }
}
