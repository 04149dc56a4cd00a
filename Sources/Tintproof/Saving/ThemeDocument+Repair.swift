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
      let (side, role) = (change.appearance, change.role)
      let names = uses?.names(behind: role, in: side) ?? []
      // The end of a chain of aliases is tried first, since that keeps the most of them.
      if let name = names.last(where: { uses?.allWant(change.after, from: $0, in: repair) == true })
      {
        try set("\(change.after)", at: ["palette", name])
        notes.append("palette.\(name) is now \(change.after), which every use of it needs")
        continue
      }
      try set("\(change.after)", at: [side.rawValue, role.name])
      if let name = names.first {
        notes.append(
          "\(side.rawValue).\(role) no longer uses {\(name)}, which stays because its uses need different colours"
        )
      }
    }
    notes += try writeStrayRoles(of: repair.theme, with: loader)
    var seen: Set<String> = []
    return notes.filter { seen.insert($0).inserted }
  }

  /// Writes the roles that would load to another colour: a kept companion whose source moved, or
  /// a translucent colour on a new background.
  private mutating func writeStrayRoles(of theme: Theme, with loader: ThemeLoader)
    throws(JSONProblem) -> [String]
  {
    var notes: [String] = []
    var loaded = load(with: loader).theme
    for side in theme.appearances {
      let roles = theme[side].roles
      // Sources go first, so that a companion is written only if it would not follow.
      for role in roles.sourcesFirst {
        let color = theme[side][role]
        guard let found = loaded?[side][role], found != color else { continue }
        try set("\(color)", at: [side.rawValue, role.name])
        notes.append("\(side.rawValue).\(role) is written as \(color), so that it does not shift")
        loaded = load(with: loader).theme
      }
    }
    return notes
  }
}
