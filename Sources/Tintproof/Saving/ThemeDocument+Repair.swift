import TintproofJSON

extension ThemeDocument {
  /// Edits the file so that it loads to the repaired theme.
  ///
  /// A role that is an alias stays one if every use of the palette entry wants the same colour.
  /// Otherwise the role gets a colour of its own, and the entry stays for its other users.
  ///
  /// - Parameter repair: A repair of the theme that this file loads to.
  /// - Returns: A sentence for each edit that is not simply one of the repair's changes.
  @discardableResult
  package mutating func apply(_ repair: Repair, with loader: ThemeLoader = ThemeLoader())
    throws(JSONProblem) -> [String]
  {
    let before = load(with: loader).theme
    var notes: [String] = []
    if before?.level != repair.theme.level {
      try set(.string(repair.theme.level.rawValue), at: ["level"])
      notes.append("level is now \(repair.theme.level.rawValue)")
    }
    let uses = before.map(PaletteUses.init)
    for change in repair.changes {
      let mode = change.appearance
      let role = change.role
      let names = uses?.names(behind: role, in: mode) ?? []
      // Try the end of a chain of aliases first, since changing it keeps the most aliases.
      if let name = names.last(where: {
        uses?.allUsesNeed(change.after, from: $0, in: repair) == true
      }) {
        try set("\(change.after)", at: ["palette", name])
        notes.append("palette.\(name) is now \(change.after), which every use of it needs")
        continue
      }
      try set("\(change.after)", at: [mode.rawValue, role.name])
      if let name = names.first {
        notes.append(
          "\(mode.rawValue).\(role) no longer uses {\(name)}, which stays because its uses need different colours"
        )
      }
    }
    try writeANSIChanges(of: repair)
    notes += try writeDifferingRoles(of: repair.theme, with: loader)
    var seen: Set<String> = []
    return notes.filter { seen.insert($0).inserted }
  }

  /// Changes single items of the file's own list, so that the others keep their aliases. A list
  /// that was inherited is written whole.
  private mutating func writeANSIChanges(of repair: Repair) throws(JSONProblem) {
    for change in repair.ansiChanges {
      let keys = ["ansi", change.appearance.rawValue]
      if value(at: keys) == nil, let colors = repair.theme.ansi[change.appearance] {
        try set(.array(colors.map { "\($0)" }), at: keys)
      }
      try set("\(change.after)", at: keys, index: change.index)
    }
  }

  /// Writes the roles that would load to another colour: a kept companion whose source moved, or
  /// a translucent colour on a new background. Computed content roles follow the others, so they
  /// are never written.
  private mutating func writeDifferingRoles(of theme: Theme, with loader: ThemeLoader)
    throws(JSONProblem) -> [String]
  {
    var notes: [String] = []
    var loaded = load(with: loader).theme
    for mode in theme.appearances {
      let roles = theme.roles(in: mode).filter {
        !$0.isContent || theme[mode].origin(of: $0) != .computed
      }
      // Write sources first, so that a companion is written only if it would be computed
      // differently.
      for role in roles.sourcesFirst {
        let color = theme[mode][role]
        guard let found = loaded?[mode][role], found != color else { continue }
        try set("\(color)", at: [mode.rawValue, role.name])
        notes.append("\(mode.rawValue).\(role) is written as \(color), so that it does not shift")
        loaded = load(with: loader).theme
      }
    }
    return notes
  }
}

/// Which roles and ANSI colours lead to each palette entry of a loaded theme.
private struct PaletteUses {
  private typealias Use = (mode: Appearance, role: ColorRole)

  private let lineage: Lineage?
  private var roles: [String: [Use]] = [:]
  /// The entries that the brand or an ANSI colour uses.
  private var fixedNames: Set<String> = []

  init(_ theme: Theme) {
    lineage = theme.provenance.lineage
    for mode in Appearance.allCases {
      for role in theme.roles(in: mode) {
        for name in names(behind: role, in: mode) { roles[name, default: []].append((mode, role)) }
      }
      for expression in lineage?.ansi(of: mode) ?? [] {
        fixedNames.formUnion(lineage?.aliasedNames(from: expression) ?? [])
      }
    }
    for color in lineage?.brand?.colors ?? [] {
      fixedNames.formUnion(lineage?.aliasedNames(from: color.value) ?? [])
    }
  }

  /// The palette entries that a role's alias goes through, starting with the one that it names.
  func names(behind role: ColorRole, in mode: Appearance) -> [String] {
    lineage.map { $0.aliasedNames(from: $0.expression(of: role, in: mode)) } ?? []
  }

  /// Whether a repair gives this colour to every role that uses the entry. An entry that an ANSI
  /// colour or the brand uses always stays.
  func allUsesNeed(_ color: Color, from name: String, in repair: Repair) -> Bool {
    !fixedNames.contains(name)
      && roles[name, default: []].allSatisfy { repair.theme[$0.mode][$0.role] == color }
  }
}
