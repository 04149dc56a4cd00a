import Tintproof

extension ThemeImporter {
  /// Applies ``brand`` and ``mappings`` to a scheme, whose tokens are its 18 terminal colours.
  func applyChoices(to theme: inout Theme) throws(ImportError) {
    let original = theme
    if let brand {
      for side in theme.appearances { theme[side][.primary] = brand }
    }
    for mapping in mappings {
      let (name, token) = (mapping.role, mapping.token)
      let prefix = Appearance.allCases.first { name.lowercased().hasPrefix($0.rawValue + ".") }
      if let prefix, !theme.appearances.contains(prefix) {
        throw ImportError("\(name.quotedForMessage) is for a side that the scheme does not have")
      }
      let roleName = String(name.dropFirst(prefix.map { $0.rawValue.count + 1 } ?? 0))
      let roles = theme.light.roles
      guard let role = roles.first(where: { Spelling.folded($0.name) == Spelling.folded(roleName) })
      else { throw ImportError(.notFound("role", roleName, among: roles.map(\.name))) }
      for side in prefix.map({ [$0] }) ?? theme.appearances {
        let colors =
          [original[side][.background], original[side][.text]] + (original.ansi[side] ?? [])
        let names = SchemeSlot.all.prefix(colors.count).map(\.name)
        guard let index = Spelling.match(token, in: names).flatMap(names.firstIndex) else {
          throw ImportError(.notFound("colour", token, among: names))
        }
        theme[side][role] = colors[index]
      }
    }
  }
}
