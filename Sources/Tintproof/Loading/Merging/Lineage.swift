/// A theme's file and the files that it extends. A child uses it to resolve aliases after merging,
/// and a finding uses it to point at its cause.
final class Lineage: Sendable {
  let file: ThemeFile
  let declaration: Declaration
  /// Merged with the ancestors'.
  let palette: Palette
  let parent: Lineage?
  /// The id, if the file is compiled in.
  let builtInID: String?
  /// Whether some alias is unresolved. A descendant's palette may still define it.
  let hasUnresolvedAliases: Bool

  init(
    file: ThemeFile, declaration: Declaration, palette: Palette, parent: Lineage?,
    builtInID: String?, hasUnresolvedAliases: Bool
  ) {
    self.file = file
    self.declaration = declaration
    self.palette = palette
    self.parent = parent
    self.builtInID = builtInID
    self.hasUnresolvedAliases = hasUnresolvedAliases
  }

  /// This file, then each ancestor.
  var generations: some Sequence<Lineage> { sequence(first: self, next: \.parent) }

  /// How many times `extends` was followed to load it.
  var depth: Int {
    generations.count { $0.builtInID == nil && $0.declaration.extends != nil }
  }

  /// The nearest `brand` that resolves with this file's palette.
  var brand: BrandDeclaration? {
    generations.first { $0.hasBrand(with: palette) }?.declaration.brand
  }

  func hasBrand(with palette: Palette) -> Bool { declaration.brand?.resolved(in: palette) != nil }

  /// The nearest file that writes a role. A brand hides the built-in roles of the files above it.
  func file(writing role: ColorRole, in mode: Appearance, with palette: Palette) -> Lineage? {
    if declaration[mode][role] != nil { return self }
    if role.isBuiltIn, hasBrand(with: palette) { return nil }
    return parent?.file(writing: role, in: mode, with: palette)
  }

  /// The value of a role in the nearest file that writes it.
  func expression(of role: ColorRole, in mode: Appearance) -> ColorExpression? {
    file(writing: role, in: mode, with: palette)?.declaration[mode][role]?.value
  }

  /// Whether this file or an ancestor writes the scale token at `path`.
  func writes(token path: String) -> Bool {
    generations.contains { $0.declaration.scales.contains { $0.token.path == path } }
  }

  func ansi(of mode: Appearance) -> [ColorExpression]? {
    generations.first { $0.declaration[mode].ansi != nil }?.declaration[mode].ansi?.map(\.value)
  }

  /// Whether this file or an ancestor says that an ANSI colour is faint on purpose.
  func keeps(faint color: Color) -> Bool {
    generations.contains { $0.declaration.keptFaintColors?.contains(color) == true }
  }

  /// The same files, as if this one listed `colors` as faint on purpose.
  func keeping(faint colors: [Color]) -> Lineage {
    var declaration = declaration
    declaration.keptFaintColors = colors
    return Lineage(
      file: file, declaration: declaration, palette: palette, parent: parent, builtInID: builtInID,
      hasUnresolvedAliases: hasUnresolvedAliases)
  }

  /// Where this file gives a role its colour: directly, through its brand, or through the palette
  /// entry that an ancestor names.
  func location(of role: ColorRole, in mode: Appearance) -> FileLocation? {
    if let written = declaration[mode][role] { return file.location(of: written.range) }
    var expression = expression(of: role, in: mode)
    if expression == nil, role.isBuiltIn, role.source == nil, let brand {
      let color = role == .accent ? brand.accent ?? brand.primary : brand.primary
      if hasBrand(with: palette) { return file.location(of: color.range) }
      expression = color.value
    }
    let aliased = Set(aliasedNames(from: expression))
    let entry = declaration.palette.first {
      aliased.contains(palette.name(for: $0.name) ?? $0.name)
    }
    return entry.map { file.location(of: $0.color.range) }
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
      expression = palette.expression(named: name)
    }
    return names
  }
}

/// What the loader knows of a theme's file, kept so that findings can point into it.
///
/// All values compare equal, so that a theme's origin does not affect its equality.
package struct Provenance: Sendable, Hashable {
  /// Warnings from loading, such as a file that sets no token. The validator reports them too.
  var warnings: [Finding] = []
  /// The files themselves, for themes that extend this one and for saving.
  var lineage: Lineage?
  /// Whether the colours come from the terminal, in place of a file.
  var isFromTerminal: Bool = false
  /// Whether the user can open the theme's own file, so that findings may point into it.
  var isFileVisible: Bool = false

  package init() {}

  init(_ lineage: Lineage) {
    self.lineage = lineage
    isFileVisible = lineage.builtInID == nil
  }

  /// Finds the value of a role in the theme's own file. It is called only for a finding, so no
  /// positions are computed for a theme that passes.
  func location(of role: ColorRole, in mode: Appearance) -> FileLocation? {
    isFileVisible ? lineage?.location(of: role, in: mode) : nil
  }

  /// The location to report when no role is the cause: the file's `level` key, or else its start.
  var fileLocation: FileLocation? {
    guard isFileVisible, let lineage else { return nil }
    return lineage.file.location(of: lineage.declaration.level?.range ?? lineage.declaration.start)
  }

  package static func == (left: Provenance, right: Provenance) -> Bool { true }

  package func hash(into hasher: inout Hasher) {}
}
