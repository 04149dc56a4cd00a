import Tintproof

/// Makes a theme from the colour tokens for light and dark mode.
struct TokenTheme {
  private let indexes: [Appearance: TokenIndex]
  private let mappings: [RoleMapping]
  private let brand: Color?
  private var notes: [String] = []
  private var sourceColors: [Appearance: SourceColors] = [:]
  private var warnings: [Finding] = []
  private var report: MatchReport?

  /// - Parameter appearances: The modes that the tokens define. It is empty if their names do not
  ///   say.
  static func read(
    _ indexes: [Appearance: TokenIndex], appearances: [Appearance], options: ThemeImporter
  ) throws(ImportError) -> ReadResult {
    var mappings: [RoleMapping] = []
    for mapping in options.mappings {
      mappings.append(try RoleMapping(role: mapping.role, token: mapping.token))
    }
    var maker = TokenTheme(indexes: indexes, mappings: mappings, brand: options.brand)
    let own = try maker.nativeTheme(appearances)
    let theme = if let own { own } else { try maker.matchedTheme(appearances) }
    return ReadResult(
      theme: theme, notes: maker.notes, warnings: maker.warnings, sourceColors: maker.sourceColors,
      report: maker.report)
  }

  /// Makes a theme from each mode's tokens, for a reader that has no use for their index.
  static func read(
    tokens: [Appearance: [ColorToken]], appearances: [Appearance], options: ThemeImporter
  ) throws(ImportError) -> ReadResult {
    var indexes: [Appearance: TokenIndex] = [:]
    for (appearance, own) in tokens { indexes[appearance] = TokenIndex(own, for: appearance) }
    // The names may say what the file does not, as `md_theme_dark_primary` does.
    let named = appearances.isEmpty ? indexes[.light]?.groupedAppearances ?? [] : appearances
    for appearance in named where indexes[appearance] == nil {
      indexes[appearance] = TokenIndex(tokens[appearance.opposite] ?? [], for: appearance)
    }
    return try read(indexes, appearances: named, options: options)
  }

  private func addANSIColors(to theme: inout Theme) throws(ImportError) {
    for appearance in theme.appearances {
      theme.ansi[appearance] = try indexes[appearance]?.ansi(over: theme[appearance][.background])
    }
  }

  private mutating func nativeTheme(_ appearances: [Appearance]) throws(ImportError) -> Theme? {
    guard !appearances.isEmpty, brand == nil else { return nil }
    var theme = Theme.standard
    theme.appearances = appearances
    var modes: [(appearance: Appearance, index: TokenIndex, tokens: NativeTokens)] = []
    for appearance in appearances {
      guard let index = indexes[appearance], let own = NativeTokens(index) else { return nil }
      try own.write(to: &theme[appearance])
      modes.append((appearance, index, own))
    }
    // Content roles are computed from these colours too, and give way to the tones of both modes.
    try addANSIColors(to: &theme)
    for (appearance, index, tokens) in modes {
      let roles = theme.roles(in: appearance)
      sourceColors[appearance] = tokens.writeContent(of: roles, to: &theme[appearance])
      for mapping in mappings where mapping.appearance != appearance.opposite {
        let color = try mapping.find(in: index).color.blended(over: theme[appearance][.background])
        // A declared tone may have taken the name of the role.
        theme[appearance][roles.first { $0.name == mapping.role.name } ?? mapping.role] = color
      }
    }
    notes.append("every role has a token of its own name, and was taken as it is")
    notes += mappings.map { "\($0.role) ← \($0.token.withVisibleControls)" }
    return theme
  }

  private mutating func matchedTheme(_ appearances: [Appearance]) throws(ImportError) -> Theme {
    var allMatches: [RoleMatches] = []
    for appearance in appearances { allMatches.append(try matches(for: appearance)) }
    if allMatches.isEmpty { allMatches = try matchesForUnnamedAppearances() }
    try replaceMisnamedAppearance(in: &allMatches)
    for appearance in mappings.compactMap(\.appearance)
    where !allMatches.contains(where: { $0.appearance == appearance }) {
      allMatches.append(try matches(for: appearance, byConvention: false))
    }
    allMatches.sort { $0.appearance == .light && $1.appearance == .dark }
    let tokens = allMatches.flatMap { indexes[$0.appearance]?.entries ?? [] }
    guard !tokens.isEmpty, brand != nil || allMatches.contains(where: { !$0.roles.isEmpty }) else {
      throw BrandCandidates(tokens).error
    }
    let primary = brand ?? allMatches.lazy.compactMap { $0.roles[.primary]?.color }.first
    let designed = BrandTheme(id: "tokens", brand: primary ?? Theme.standard.light[.primary]).theme
    var theme = designed
    // The brand only fills in colours. The tokens say nothing of how components should look.
    theme.components = Theme.standard.components
    theme.appearances = allMatches.map(\.appearance)
    var modeNotes: [String] = []
    for (place, matched) in allMatches.enumerated() {
      let builder = SchemeBuilder(matched, brand: designed)
      theme[matched.appearance] = builder.scheme
      allMatches[place] = builder.matches
      modeNotes += matched.notes + builder.notes
      if Appearance(background: matched.page) != matched.appearance {
        modeNotes.append(
          "the \(matched.appearance.rawValue) mode has a \(matched.appearance.opposite.rawValue) background"
        )
      }
    }
    // Reset the unused mode to the standard theme, so that the theme file does not list its
    // colours.
    if allMatches.count == 1 {
      theme[allMatches[0].appearance.opposite] = Theme.standard[allMatches[0].appearance.opposite]
    }
    let modes = allMatches.map { (matches: $0, content: addContent(of: $0, to: &theme)) }
    if primary == nil { warnings.append(BrandCandidates(tokens).warning) }
    let origin =
      primary.map { "\(brand == nil ? "the primary" : "--brand") \($0)" }
      ?? "Tintproof's own primary"
    var seen = Set(
      modes.flatMap { Array($0.roles.values) + $1.roles.values + $1.ansi }.map(\.token))
    let unused = tokens.filter { seen.insert($0.name).inserted }
    report = MatchReport(modes, unused: unused, origin: origin)
    notes += modeNotes + Self.notes(onUnreadable: unused)
    return theme
  }

  /// Takes the set's own ANSI colours, and keeps its syntax and chart colours to be written last.
  private mutating func addContent(of matched: RoleMatches, to theme: inout Theme) -> ContentTokens
  {
    let scheme = theme[matched.appearance]
    let content = ContentTokens(matched.entries, over: scheme[.background])
    if !content.ansi.isEmpty { theme.ansi[matched.appearance] = content.ansi.map(\.color) }
    var source = SourceColors(background: scheme[.background], text: scheme[.text])
    source.roles = content.roles.mapValues(\.color)
    if !source.roles.isEmpty { sourceColors[matched.appearance] = source }
    notes += content.notes.filter { !notes.contains($0) }
    return content
  }

  private static func notes(onUnreadable entries: [TokenIndex.Entry]) -> [String] {
    let faults = entries.compactMap { entry -> String? in
      guard case .failure(let failure) = entry.token.color else { return nil }
      return "\(entry.name.quotedForMessage) cannot be read: \(failure.message)"
    }
    return faults.prefix(3)
      + (faults.count > 3 ? ["\(faults.count - 3) more colours cannot be read"] : [])
  }

  /// If both modes have the same background, one is misnamed. This derives that one from the
  /// primary.
  private mutating func replaceMisnamedAppearance(in allMatches: inout [RoleMatches])
    throws(ImportError)
  {
    let pages = allMatches.compactMap { $0.roles[.background] }.filter { !$0.isMapped }
    guard pages.count == 2, pages[0].color == pages[1].color else { return }
    let appearance = Appearance(background: pages[0].color).opposite
    notes.append(
      "the \(appearance.rawValue) tokens have the \(appearance.opposite.rawValue) background "
        + "\(pages[0].color), so they were left out and that mode was made from the primary")
    allMatches[appearance == .light ? 0 : 1] = try matches(for: appearance, byConvention: false)
  }

  /// Matches tokens that name no mode. Their background decides the mode. With no background, their
  /// text does, or else they are treated as light. The other mode is then derived.
  private mutating func matchesForUnnamedAppearances() throws(ImportError) -> [RoleMatches] {
    let light = try matches(for: .light)
    guard light.roles[.background] != nil else {
      let isDark = light.likelyText.map { $0.contrast(with: .white) < 2 } ?? false
      let appearance: Appearance = isDark ? .dark : .light
      notes.append(
        "no token names a mode or a background, so the colours were taken as \(appearance.rawValue)"
      )
      return [
        try matches(for: appearance), try matches(for: appearance.opposite, byConvention: false),
      ]
    }
    let appearance = Appearance(background: light.page)
    notes.append("no token names a mode, and the background is \(appearance.rawValue)")
    return [appearance == .light ? light : try matches(for: .dark)]
  }

  private func matches(for appearance: Appearance, byConvention: Bool = true) throws(ImportError)
    -> RoleMatches
  {
    try RoleMatches(
      indexes[appearance] ?? indexes[appearance.opposite] ?? TokenIndex([], for: appearance),
      appearance: appearance,
      mappings: mappings, byConvention: byConvention, hasBrand: brand != nil)
  }
}

/// Tokens that have Tintproof's own name for every core role, as in a DTCG export. They need no
/// matching.
private struct NativeTokens {
  private let colors: [String: TokenIndex.Entry]
  private let tones: [Tone]

  init?(_ index: TokenIndex) {
    let entries = index.entries.filter { $0.path.count == 1 }
    let colors = Dictionary(entries.map { ($0.name, $0) }) { $1.appearance == nil ? $0 : $1 }
    guard ColorRole.core.allSatisfy({ colors[$0.name] != nil }) else { return nil }
    self.colors = colors
    tones = colors.keys.sorted().lazy
      .filter { name in
        ColorRole(name: name)?.isContent != false && Tone.isValid(name: name)
          && colors[name + "Text"] != nil
          && colors["on" + name.prefix(1).uppercased() + name.dropFirst()] != nil
      }
      .prefix(Tone.declarationLimit).map(Tone.init)
  }

  /// Writes the core roles. Companions are written last, and only if they differ from their computed
  /// colour.
  func write(to scheme: inout ColorScheme) throws(ImportError) {
    let roles = ColorRole.core + tones.flatMap(\.roles)
    for role in roles.sourcesFirst {
      guard let color = try colors[role.name]?.color().blended(over: scheme[.background]) else {
        continue
      }
      if role.source == nil || scheme[role] != color { scheme[role] = color }
    }
  }

  /// Writes the content roles among `roles`. A group is written whole or not at all, because its
  /// roles are computed together.
  ///
  /// - Returns: The colours that are still to be written. If some roles have no token, the file is
  ///   not an export, and its colours may never have been checked.
  func writeContent(of roles: [ColorRole], to scheme: inout ColorScheme) -> SourceColors? {
    let content = roles.filter(\.isContent)
    var source = SourceColors(background: scheme[.background], text: scheme[.text])
    for role in content {
      source.roles[role] = (try? colors[role.name]?.color())?.blended(over: scheme[.background])
    }
    guard source.roles.count == content.count else { return source }
    for group in ColorRole.Group.all {
      let members = source.roles.filter { $0.key.group == group }
      guard members.contains(where: { scheme[$0.key] != $0.value }) else { continue }
      for (role, color) in members { scheme[role] = color }
    }
    return nil
  }
}

extension TokenIndex {
  /// Whether every core role has a token of its own name, as in a DTCG export.
  var isNative: Bool { NativeTokens(self) != nil }

  /// The colours `ansi.0` to `ansi.15`, if all are there.
  func ansi(over page: Color) throws(ImportError) -> [Color]? {
    let group = entries.filter { $0.path.count == 2 && $0.path[0] == "ansi" }
    var colors: [Color] = []
    for number in 0..<ANSIColors.count {
      guard let entry = group.first(where: { $0.path[1] == String(number) }) else { return nil }
      colors.append(try entry.color().blended(over: page))
    }
    return colors
  }
}
