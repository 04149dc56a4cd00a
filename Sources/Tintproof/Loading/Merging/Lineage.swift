/// A theme's file and those that it extends: what a child needs in order to resolve aliases after
/// merging, and what a finding needs in order to point at its cause.
final class Lineage: Sendable {
  let file: ThemeFile
  let declaration: Declaration
  /// Merged with the ancestors'.
  let palette: Palette
  let parent: Lineage?
  /// The id, if the file is compiled in.
  let builtInID: String?
  /// Whether some alias leads nowhere, which a descendant's palette may yet mend.
  let hasLooseAliases: Bool

  init(
    file: ThemeFile, declaration: Declaration, palette: Palette, parent: Lineage?,
    builtInID: String?, hasLooseAliases: Bool
  ) {
    self.file = file
    self.declaration = declaration
    self.palette = palette
    self.parent = parent
    self.builtInID = builtInID
    self.hasLooseAliases = hasLooseAliases
  }

  /// This file, then each ancestor.
  var generations: some Sequence<Lineage> { sequence(first: self, next: \.parent) }

  /// How many times `extends` was followed to load it.
  var depth: Int {
    generations.count { $0.builtInID == nil && $0.declaration.extends != nil }
  }

  /// What the nearest file that writes a role gives for it.
  func expression(of role: ColorRole, in side: Appearance) -> ColorExpression? {
    generations.lazy.compactMap { $0.declaration[side][role]?.value }.first { _ in true }
  }

  func ansi(of side: Appearance) -> [ColorExpression]? {
    generations.first { $0.declaration[side].ansi != nil }?.declaration[side].ansi?.map(\.value)
  }

  /// Where this file gives a role its colour: directly, or through the palette entry that an
  /// ancestor names.
  func location(of role: ColorRole, in side: Appearance) -> FileLocation? {
    if let written = declaration[side][role] { return file.location(of: written.range) }
    let aliased = Set(aliasedNames(from: expression(of: role, in: side)))
    let entry = declaration.palette.first {
      aliased.contains(palette.name(for: $0.name) ?? $0.name)
    }
    return entry.map { file.location(of: $0.color.range) }
  }

  var provenance: Provenance {
    var provenance = Provenance()
    provenance.lineage = self
    guard builtInID == nil else { return provenance }
    provenance.locate = { self.location(of: $1, in: $0) }
    provenance.locateFile = {
      self.file.location(of: self.declaration.level?.range ?? self.declaration.start)
    }
    return provenance
  }

  /// The palette entries that an alias goes through, in order.
  func aliasedNames(from start: ColorExpression?) -> [String] {
    var names: [String] = []
    var seen: Set<String> = []
    var expression = start
    while case .alias(let reference) = expression, let name = palette.name(for: reference),
      seen.insert(name).inserted
    {
      names.append(name)
      expression = palette.expressions[name]
    }
    return names
  }
}
