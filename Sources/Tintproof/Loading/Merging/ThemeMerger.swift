/// Merges a file's ``Declaration`` into the theme that it extends.
struct ThemeMerger {
  private let declaration: Declaration
  private let ancestry: Lineage?
  private(set) var problems: FindingCollector
  private var palette: Palette
  private var hasUnresolvedAliases: Bool = false
  /// The roles whose colour is not known, because of a problem that was reported.
  private(set) var unknownRoles: [(mode: Appearance, role: ColorRole)] = []
  /// Whether the file's palette or brand changed the colours that an ancestor gave.
  private var recolorsAncestor: Bool = false

  init(_ reader: borrowing ThemeReader, over ancestry: Lineage?) {
    declaration = reader.declaration
    problems = reader.problems
    self.ancestry = ancestry
    palette = ancestry?.palette ?? Palette()
  }

  /// Whether an ancestor's alias may mean something else here than it did there.
  private var mustRevisitAncestry: Bool {
    guard let ancestry else { return false }
    return ancestry.hasUnresolvedAliases
      || declaration.palette.contains { ancestry.palette.name(for: $0.name) != nil }
  }

  /// - Parameter parent: Nil only for `standard`.
  mutating func theme(
    extending parent: Theme?, defaultID: @autoclosure () -> String, isBuiltIn: Bool
  ) -> Theme {
    mergePalette()
    let level = declaration.level?.value ?? parent?.level ?? .aa
    let change = brandChange()
    let light = scheme(.light, over: parent?.light, level: level, after: change)
    let dark = scheme(.dark, over: parent?.dark, level: level, after: change)
    let id = declaration.id?.value ?? defaultID()
    var theme = parent ?? Theme(id: id, name: id, level: level, light: light, dark: dark)
    theme.id = id
    theme.name = declaration.name ?? id
    if theme.level != level { theme.level = level }
    theme.light = light
    theme.dark = dark
    if let appearances = declaration.appearances { theme.appearances = appearances }
    if change != nil {
      theme.components.chooseTintedStyles { ancestry?.writes(token: $0) == true }
    }
    for (token, value) in declaration.scales { token.set(&theme, value) }
    mergeIcons(into: &theme)
    for mode in Appearance.allCases {
      guard let colors = ansi(mode) else { continue }
      let background = theme[mode][.background]
      theme.ansi[mode] = colors.map { $0?.blended(over: background) ?? background }
    }
    if isBuiltIn {
      // A program may change a copy of a built-in theme, which must not make these roles fail.
      for mode in Appearance.allCases { theme[mode].treatContentRolesAsInherited() }
    }
    if !declaration.setsTokens { warnIfEmpty(theme, extending: parent) }
    theme.provenance = Provenance(
      Lineage(
        file: problems.file, declaration: declaration, palette: palette, parent: ancestry,
        builtInID: isBuiltIn ? id : nil, hasUnresolvedAliases: hasUnresolvedAliases))
    return theme
  }

  /// A brand that the parent's colours do not have yet.
  private enum BrandChange {
    /// This file sets it.
    case own(Brand)
    /// An ancestor sets it with an alias that only this file's palette defines.
    case completed(Brand)
    /// An ancestor sets it with an alias that this file's palette changes.
    case recolored(Brand)
  }

  private mutating func brandChange() -> BrandChange? {
    if let own = declaration.brand {
      for color in own.colors { _ = resolve(color, severity: own.severity) }
      if let brand = own.resolved(in: palette) { return .own(brand) }
      if own.severity == .error { markBrandUnknown() }
    }
    guard mustRevisitAncestry, let ancestry else { return nil }
    for inherited in ancestry.generations.compactMap(\.declaration.brand) {
      for color in inherited.colors {
        _ = resolveInherited(color.value, severity: inherited.severity)
      }
      guard let brand = inherited.resolved(in: palette) else { continue }
      guard let old = inherited.resolved(in: ancestry.palette) else { return .completed(brand) }
      return brand == old ? nil : .recolored(brand)
    }
    return nil
  }

  /// The surfaces come from the brand, so without it no pair can be checked.
  private mutating func markBrandUnknown() {
    unknownRoles += Appearance.allCases.map { ($0, .background) }
  }

  /// The parent's colours with the brand applied, and whether that replaced a given role.
  private mutating func branded(
    _ scheme: ColorScheme?, as mode: Appearance, level: ContrastLevel, by change: BrandChange?
  ) -> (scheme: ColorScheme?, isReplaced: (ColorRole) -> Bool) {
    guard let change, let scheme else { return (scheme, { _ in false }) }
    recolorsAncestor = true
    func colors(_ brand: Brand) -> BrandScheme {
      BrandScheme(brand, appearance: mode, level: level)
    }
    switch change {
    case .own(let brand):
      return (scheme.branded(with: colors(brand)), \.isBuiltIn)
    case .completed(let brand):
      let isReplaced = { [ancestry, palette] (role: ColorRole) in
        ancestry?.file(writing: role, in: mode, with: palette) == nil
      }
      return (scheme.branded(with: colors(brand), replacing: isReplaced), isReplaced)
    case .recolored(let brand):
      return (scheme.rebranded(with: colors(brand)), { _ in false })
    }
  }

  private mutating func scheme(
    _ mode: Appearance, over parent: ColorScheme?, level: ContrastLevel, after change: BrandChange?
  ) -> ColorScheme {
    let (inherited, isReplaced) = branded(parent, as: mode, level: level, by: change)
    let recolored =
      mustRevisitAncestry ? recoloredRoles(of: parent, as: mode, except: isReplaced) : []
    let inheritedBackground = inherited?[.background] ?? .white
    let ownBackground = declaration[mode][.background].flatMap { palette.color(of: $0.value) }
    let background =
      (ownBackground ?? recolored.first { $0.role == .background }?.color)?
      .blended(over: inheritedBackground) ?? inheritedBackground
    func blend(_ role: ColorRole, _ color: CSSColor) -> (ColorRole, Color) {
      (role, role == .background ? background : color.blended(over: background))
    }
    let written = writtenRoles(mode, blend: blend)
    // Put the recoloured roles in an intermediate scheme, so that the usual inheritance rules
    // decide which companions are kept.
    let base =
      recolored.isEmpty
      ? inherited
      : ColorScheme(parent: inherited, written: recolored.map(blend), level: level)
    return ColorScheme(parent: base, written: written, level: level)
  }

  /// The roles that this file gives a colour that resolves.
  private mutating func writtenRoles(
    _ mode: Appearance, blend: (ColorRole, CSSColor) -> (ColorRole, Color)
  ) -> [(ColorRole, Color)] {
    let roles = declaration[mode].roles
    var written: [(ColorRole, Color)] = []
    written.reserveCapacity(roles.count)
    // By index, so that the usual literal is read in place and its assignment is not copied.
    for index in roles.indices {
      if case .literal(let color) = roles[index].color.value {
        written.append(blend(roles[index].role, color))
      } else if let color = resolve(roles[index].color) {
        written.append(blend(roles[index].role, color))
      } else {
        unknownRoles.append((mode, roles[index].role))
      }
    }
    return written
  }

  /// The inherited roles whose aliases give another colour with this file's palette.
  private mutating func recoloredRoles(
    of scheme: ColorScheme?, as mode: Appearance, except isReplaced: (ColorRole) -> Bool
  ) -> [(role: ColorRole, color: CSSColor)] {
    guard let ancestry, let scheme else { return [] }
    var recolored: [(role: ColorRole, color: CSSColor)] = []
    for role in ColorRole.builtIn + declaration.tones.flatMap({ $0.roles + [$0.tint] })
    where declaration[mode][role] == nil && !isReplaced(role) {
      guard let expression = ancestry.expression(of: role, in: mode) else { continue }
      guard let new = resolveInherited(expression) else {
        unknownRoles.append((mode, role))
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

  /// Nil if the inherited colours are unchanged.
  private mutating func ansi(_ mode: Appearance) -> [CSSColor?]? {
    var colors = declaration[mode].ansi?.map { resolve($0) }
    if colors == nil, mustRevisitAncestry, let inherited = ancestry?.ansi(of: mode) {
      colors = inherited.map { resolveInherited($0) }
      if colors == inherited.map({ ancestry?.palette.color(of: $0) }) { return nil }
      recolorsAncestor = true
    }
    return colors
  }

  private func mergeIcons(into theme: inout Theme) {
    guard !declaration.icons.isEmpty else { return }
    let replaced = Set(declaration.icons.keys.map(Spelling.folded))
    theme.icons = theme.icons.filter { !replaced.contains(Spelling.folded($0.key)) }
      .merging(declaration.icons) { $1 }
  }

  private mutating func warnIfEmpty(_ theme: Theme, extending parent: Theme?) {
    guard let parent, !recolorsAncestor, !problems.hasErrors,
      theme.level == parent.level, theme.appearances == parent.appearances
    else { return }
    problems.warning(
      .emptyTheme, "the file sets no token, so it looks the same as \(parent.id.quotedForMessage)",
      at: declaration.start, help: ##"start with "brand": "#D9480F""##)
  }

  /// How many palette names are searched for the one that was meant.
  private static let suggestionLimit: Int = 500

  private var extendsRange: Range<Int> { declaration.extends?.range ?? declaration.start }

  private mutating func mergePalette() {
    let inheritsUnresolvedAliases = ancestry?.hasUnresolvedAliases == true
    guard !declaration.palette.isEmpty || inheritsUnresolvedAliases else { return }
    palette.merge(declaration.palette)
    // A new cycle must go through one of this file's entries.
    let cycles = palette.cycles(
      from: inheritsUnresolvedAliases ? Array(palette.names) : declaration.palette.map(\.name))
    for entry in declaration.palette { _ = resolve(entry.color) }
    guard !cycles.isEmpty || inheritsUnresolvedAliases else { return }

    let ranges = Dictionary(
      declaration.palette.map { (palette.name(for: $0.name) ?? $0.name, $0.color.range) }
    ) { $1 }
    for cycle in cycles {
      report(cycle: cycle, at: cycle.compactMap { ranges[$0] }.first ?? extendsRange)
    }
    for name in palette.names where ranges[name] == nil {
      _ = palette.expression(named: name).flatMap { resolveInherited($0) }
    }
  }

  /// The colour of something that this file wrote. A name that the palette lacks is reported.
  private mutating func resolve(
    _ written: Written<ColorExpression>, severity: Finding.Severity = .error
  ) -> CSSColor? {
    if let color = palette.color(of: written.value) { return color }
    guard let reference = missingName(in: written.value) else { return nil }
    guard !problems.isFull else { return nil }
    // Other tools write {colors.orange}; only the last part can be a name here.
    let name = reference.split(separator: ".").last.map(String.init) ?? reference
    let nearest = Spelling.nearest(to: name, in: Array(palette.names.prefix(Self.suggestionLimit)))
      .map {
        "{\($0)}"
      }
    let ending = severity == .warning ? BrandDeclaration.ignoredEnding : ""
    problems.report(
      severity, .alias, "\(reference.quotedForMessage) is not in the palette\(ending)",
      at: written.range,
      help: nearest.map { "did you mean \($0.quotedForMessage)?" } ?? Self.howToAdd(reference),
      suggestion: nearest)
    return nil
  }

  /// The colour of something that an ancestor wrote, with this file's palette.
  private mutating func resolveInherited(
    _ expression: ColorExpression, severity: Finding.Severity = .error
  ) -> CSSColor? {
    if let color = palette.color(of: expression) { return color }
    guard let reference = missingName(in: expression) else { return nil }
    problems.report(
      severity, .alias,
      "the extended theme uses \(reference.quotedForMessage), which is not in the palette",
      at: extendsRange, help: Self.howToAdd(reference))
    return nil
  }

  private mutating func missingName(in expression: ColorExpression) -> String? {
    guard case .alias(let reference) = expression, palette.name(for: reference) == nil else {
      return nil
    }
    hasUnresolvedAliases = true
    return reference
  }

  private mutating func report(cycle: [String], at range: Range<Int>) {
    hasUnresolvedAliases = true
    let names = cycle.prefix(8) + (cycle.count > 8 ? ["…"] : []) + cycle.prefix(1)
    problems.error(
      .alias, "the palette has a cycle: \(names.joined(separator: " → "))", at: range,
      help: "give one of them a colour")
  }

  private static func howToAdd(_ name: String) -> String {
    #"add "palette": { \#(name.quotedForMessage): … }"#
  }
}
