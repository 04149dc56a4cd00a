/// Lays a file's ``Declaration`` over the theme that it extends.
struct ThemeMerger {
  let declaration: Declaration
  /// Nil only for `standard`.
  let parent: Theme?
  var problems: ProblemList
  var palette: Palette
  var hasLooseAliases: Bool = false
  /// The roles whose colour is not known, because of a problem that was reported.
  private(set) var unknownRoles: [(side: Appearance, role: ColorRole)] = []
  /// Whether the file's palette changed a colour that an ancestor wrote.
  private var recolorsAncestor: Bool = false

  init(_ reader: ThemeReader, over parent: Theme?) {
    declaration = reader.declaration
    problems = reader.problems
    self.parent = parent
    palette = parent?.provenance.lineage?.palette ?? Palette()
  }

  var ancestry: Lineage? { parent?.provenance.lineage }

  /// Whether an ancestor's alias may mean something else here than it did there.
  private var mustRevisitAncestry: Bool {
    guard let ancestry else { return false }
    return ancestry.hasLooseAliases
      || declaration.palette.contains { ancestry.palette.name(for: $0.name) != nil }
  }

  mutating func theme(defaultID: @autoclosure () -> String, isBuiltIn: Bool) -> Theme {
    mergePalette()
    let level = declaration.level?.value ?? parent?.level ?? .aa
    let (light, dark) = (scheme(.light, level: level), scheme(.dark, level: level))
    let id = declaration.id?.value ?? defaultID()
    var theme = parent ?? Theme(id: id, name: id, level: level, light: light, dark: dark)
    theme.id = id
    theme.name = declaration.name ?? id
    if theme.level != level { theme.level = level }
    (theme.light, theme.dark) = (light, dark)
    if let appearances = declaration.appearances { theme.appearances = appearances }
    for (token, value) in declaration.scales { token.set(&theme, value) }
    mergeIcons(into: &theme)
    for side in Appearance.allCases {
      if let ansi = ansi(side, over: theme[side][.background]) { theme.ansi[side] = ansi }
    }
    warnIfEmpty(theme)
    theme.provenance =
      Lineage(
        file: problems.file, declaration: declaration, palette: palette, parent: ancestry,
        builtInID: isBuiltIn ? id : nil, hasLooseAliases: hasLooseAliases
      ).provenance
    return theme
  }

  private mutating func scheme(_ side: Appearance, level: ContrastLevel) -> ColorScheme {
    var written: [(role: ColorRole, color: CSSColor)] = []
    written.reserveCapacity(declaration[side].roles.count)
    for assignment in declaration[side].roles {
      if let color = resolve(assignment.color) {
        written.append((assignment.role, color))
      } else {
        unknownRoles.append((side, assignment.role))
      }
    }
    let recolored = mustRevisitAncestry ? recoloredRoles(side) : []
    let inheritedBackground = parent?[side][.background] ?? .white
    let background =
      (written.first { $0.role == .background } ?? recolored.first { $0.role == .background })?
      .color
      .blended(over: inheritedBackground) ?? inheritedBackground
    func blend(_ entry: (role: ColorRole, color: CSSColor)) -> (ColorRole, Color) {
      (entry.role, entry.role == .background ? background : entry.color.blended(over: background))
    }
    // A generation in between lets the usual rules decide which companions outlive the change.
    let base =
      recolored.isEmpty
      ? parent?[side]
      : ColorScheme(parent: parent?[side], written: recolored.map(blend), level: level)
    return ColorScheme(parent: base, written: written.map(blend), level: level)
  }

  /// The inherited roles whose aliases give another colour with this file's palette.
  private mutating func recoloredRoles(_ side: Appearance) -> [(role: ColorRole, color: CSSColor)] {
    guard let ancestry, let scheme = parent?[side] else { return [] }
    var recolored: [(role: ColorRole, color: CSSColor)] = []
    for role in ColorRole.builtIn + declaration.tones.flatMap(\.roles)
    where declaration[side][role] == nil {
      guard let expression = ancestry.expression(of: role, in: side) else { continue }
      guard let new = resolveInherited(expression) else {
        unknownRoles.append((side, role))
        continue
      }
      let old = ancestry.palette.color(of: expression)
      // The parent may have dropped the alias: by computing a companion again, or in code.
      let wasInUse = old.map { $0.alpha < 1 || $0.opaque == scheme[role] } ?? true
      if new != old, wasInUse { recolored.append((role, new)) }
    }
    if !recolored.isEmpty { recolorsAncestor = true }
    return recolored
  }

  /// Nil if the inherited colours stand.
  private mutating func ansi(_ side: Appearance, over background: Color) -> [Color]? {
    var colors = declaration[side].ansi?.map { resolve($0) }
    if colors == nil, mustRevisitAncestry, let inherited = ancestry?.ansi(of: side) {
      colors = inherited.map { resolveInherited($0) }
      if colors == inherited.map({ ancestry?.palette.color(of: $0) }) { return nil }
      recolorsAncestor = true
    }
    return colors?.map { $0?.blended(over: background) ?? background }
  }

  private func mergeIcons(into theme: inout Theme) {
    guard !declaration.icons.isEmpty else { return }
    let replaced = Set(declaration.icons.keys.map(Spelling.folded))
    theme.icons = theme.icons.filter { !replaced.contains(Spelling.folded($0.key)) }
      .merging(declaration.icons) { $1 }
  }

  private mutating func warnIfEmpty(_ theme: Theme) {
    guard let parent, !declaration.setsTokens, !recolorsAncestor, !problems.hasErrors,
      theme.level == parent.level, theme.appearances == parent.appearances
    else { return }
    problems.warning(
      .emptyTheme, "the file sets no token, so it looks the same as \(parent.id.quotedForMessage)",
      at: declaration.start, help: ##"start with "light": { "primary": "#D9480F" }"##)
  }
}
