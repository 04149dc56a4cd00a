import TintproofJSON

/// Makes the document of a theme: either all of it, or how it differs from a built-in theme.
struct ThemeWriter {
  private let theme: Theme
  /// Nil when every token is to be written.
  private let base: Theme?
  /// The files, up to the built-in one, whose tokens and aliases are to be kept.
  private let files: [Lineage]
  private let palette: Palette
  /// Whether to leave out the roles and tokens that the first release does not know.
  private let isForFirstRelease: Bool

  init(allOf theme: Theme, forFirstRelease: Bool = false) {
    self.theme = theme
    isForFirstRelease = forFirstRelease
    base = nil
    files = []
    palette = Palette()
  }

  init(changesIn theme: Theme) {
    let generations = theme.provenance.lineage.map { Array($0.generations) } ?? []
    // A file can add to its parent's icons, tones and ANSI colours, but not take them away.
    let baseIndex = generations.firstIndex { generation in
      guard let base = generation.builtInID.flatMap(Theme.builtIn(id:)), base.id != theme.id else {
        return false
      }
      return base.icons.keys.allSatisfy { theme.icons[$0] != nil }
        && Appearance.allCases.allSatisfy { mode in
          (base.ansi[mode] == nil || theme.ansi[mode] != nil)
            && base[mode].tones.allSatisfy(theme[mode].tones.contains)
        }
    }
    self.theme = theme
    isForFirstRelease = false
    base = baseIndex.flatMap { generations[$0].builtInID }.flatMap(Theme.builtIn(id:)) ?? .standard
    files = Array(generations[..<(baseIndex ?? generations.count)])
    // If the base has a palette, this theme's palette would recolour it, so write plain colours
    // instead.
    let isBasePaletteEmpty = base?.provenance.lineage?.palette.isEmpty ?? true
    palette = isBasePaletteEmpty ? generations.first?.palette ?? Palette() : Palette()
  }

  var document: JSONValue {
    let header = JSONValue.members([
      "version": .integer(ThemeFile.version),
      "id": .string(theme.id),
      "name": .string(theme.name),
      "extends": base.flatMap { $0.id == Theme.standardID ? nil : .string($0.id) },
      "level": theme.level == base?.level ? nil : .string(theme.level.rawValue),
      "appearances": theme.appearances == base?.appearances
        ? nil : .list(theme.appearances.map(\.rawValue)),
      "tones": .list(theme.declaredTones.map(\.name)),
      "palette": .nonEmpty(palette.names.compactMap(paletteEntry)),
      "brand": brandValue,
      "light": roles(of: .light),
      "dark": roles(of: .dark),
    ])
    let icons = theme.icons.filter { base?.icons[$0.key] != $0.value }.sorted { $0.key < $1.key }
    let footer = JSONValue.members([
      "icons": .nonEmpty(icons.map { JSONValue.Member($0.key, .string($0.value)) }),
      "ansi": .nonEmpty(
        JSONValue.members([
          "light": ansi(of: .light), "dark": ansi(of: .dark),
          ANSIColors.keepFaintKey: .list(theme.keptFaintColors.map(\.description)),
        ])),
    ])
    return .object(header + scales(in: ScaleTree.sections) + footer)
  }

  private var brand: Brand? { files.first.flatMap { $0.brand?.resolved(in: $0.palette) } }

  private var brandValue: JSONValue? {
    guard let brand, let declared = files.first?.brand else { return nil }
    return brand.json(
      primary: text(of: brand.primary, writtenAs: declared.primary.value),
      accent: brand.accent.map { text(of: $0, writtenAs: declared.accent?.value) })
  }

  /// The alias that a colour was written as, if that still gives the colour; or else `#rrggbb`.
  private func text(of color: Color, writtenAs expression: ColorExpression?) -> String {
    guard let expression, case .alias(let name) = expression,
      palette.color(of: expression) == CSSColor(opaque: color, alpha: 1)
    else { return color.description }
    return "{\(name)}"
  }

  private func roles(of mode: Appearance) -> JSONValue? {
    let scheme = theme[mode]
    let members = rolesToWrite(of: mode).map { role in
      let expression = files.first?.expression(of: role, in: mode)
      return JSONValue.Member(role.name, .string(text(of: scheme[role], writtenAs: expression)))
    }
    return .nonEmpty(members)
  }

  /// The roles that were written, plus any that would otherwise load with a different colour.
  private func rolesToWrite(of mode: Appearance) -> [ColorRole] {
    let scheme = theme[mode]
    let roles = theme.roles(in: mode)
    guard var parent = base?[mode] else {
      return isForFirstRelease ? roles.filter { !$0.isContent } : roles
    }
    if let brand {
      parent = parent.branded(with: BrandScheme(brand, appearance: mode, level: theme.level))
    }
    parent.content.ansi = theme.ansi[mode]
    var chosen = Set(
      roles.filter { role in
        let writer = files.first.flatMap { $0.file(writing: role, in: mode, with: $0.palette) }
        return scheme.origin(of: role) != .computed && files.contains { $0 === writer }
      })
    func reload() -> ColorScheme {
      ColorScheme(parent: parent, written: chosen.map { ($0, scheme[$0]) }, level: theme.level)
    }
    var loaded = reload()
    func isNeeded(_ role: ColorRole) -> Bool {
      let isMissing = role.tone.map { !loaded.tones.contains($0) } ?? false
      return !chosen.contains(role)
        && (loaded[role] != scheme[role] || (isMissing && scheme.origin(of: role) != .computed))
    }
    // Start again each time, since writing a syntax or chart role can change an earlier one.
    while let role = roles.sourcesFirst.first(where: isNeeded) {
      chosen.insert(role)
      loaded = reload()
    }
    return roles.filter(chosen.contains)
  }

  private func paletteEntry(_ name: String) -> JSONValue.Member? {
    switch palette.expression(named: name) {
    case .alias(let target):
      JSONValue.Member(name, "{\(target)}")
    case .literal(let color) where color.alpha < 1:
      JSONValue.Member(
        name, "rgb(\(color.opaque.red) \(color.opaque.green) \(color.opaque.blue) / \(color.alpha))"
      )
    case .literal(let color):
      JSONValue.Member(name, .string(color.opaque.description))
    case .invalid, nil:
      nil
    }
  }

  private func ansi(of mode: Appearance) -> JSONValue? {
    theme.ansi[mode] == base?.ansi[mode] ? nil : .list(theme.ansi[mode]?.map(\.description) ?? [])
  }

  private func scales(in table: KeyTable<ScaleTree>) -> [JSONValue.Member] {
    table.entries.compactMap { name, tree in
      let value: JSONValue? =
        switch tree {
        case .group(_, let inner): .nonEmpty(scales(in: inner))
        case .token(let token): isWritten(token) ? JSONValue(token.get(theme)) : nil
        }
      return value.map { JSONValue.Member(name, $0) }
    }
  }

  private func isWritten(_ token: ScaleToken) -> Bool {
    guard var parent = base else {
      if isForFirstRelease { return !token.isAddition }
      // Like icons, marks are listed only where a theme replaces them.
      return token.kind != .glyph || token.get(theme) != token.get(.standard)
    }
    if token.isAddition, brand != nil { parent.components.chooseTintedStyles() }
    return token.get(theme) != token.get(parent)
      || files.contains { $0.declaration.scales.contains { $0.token.path == token.path } }
  }
}

extension JSONValue {
  package init(_ value: TokenValue) {
    self =
      switch value {
      case .integer(let number): .integer(number)
      case .boolean(let isOn): .bool(isOn)
      case .color, .string: .string(value.description)
      }
  }

  /// The entries that have a value.
  fileprivate static func members(_ entries: KeyValuePairs<String, JSONValue?>) -> [Member] {
    entries.compactMap { key, value in value.map { Member(key, $0) } }
  }

  /// An object, or nil in place of an empty one.
  fileprivate static func nonEmpty(_ members: [Member]) -> JSONValue? {
    members.isEmpty ? nil : .object(members)
  }

  /// A list of strings, or nil in place of an empty one.
  fileprivate static func list(_ strings: [String]) -> JSONValue? {
    strings.isEmpty ? nil : .array(strings.map(JSONValue.string))
  }
}
