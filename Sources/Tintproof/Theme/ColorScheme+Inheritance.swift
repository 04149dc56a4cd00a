extension ColorScheme {
  /// Builds a scheme in one step, computing each companion at most once.
  ///
  /// - Parameters:
  ///   - parent: The scheme that is extended. Only the root theme has none, and must write every
  ///     role that is not a companion.
  ///   - written: The roles that this scheme's own file gives.
  ///   - level: The level that computed companions pass.
  package init(
    parent: ColorScheme?, written: some Sequence<(ColorRole, Color)>, level: ContrastLevel
  ) {
    let blank = repeatElement(
      Entry(color: .black, origin: .computed), count: ColorRole.builtInCount)
    self.init(
      entries: parent?.entries.map(\.inherited) ?? Array(blank),
      declaredTones: parent?.declaredTones ?? [], level: level)
    for (role, color) in written { write(color, to: role) }
    updateCompanions(since: parent)
    guard parent == nil else { return }
    // With no parent to go back to, resetting a role of the root restores its first colour.
    for (slot, role) in roles.enumerated() where role.source == nil {
      entries[slot].parentColor = entries[slot].color
      entries[slot].isInheritable = true
    }
  }

  /// The scheme as it is drawn at `level`: written roles stay, and companions follow.
  func adapted(to level: ContrastLevel) -> ColorScheme {
    guard level != self.level else { return self }
    var scheme = self
    scheme.level = level
    scheme.updateCompanions(since: self)
    return scheme
  }

  /// Brings every companion that is not written up to date. One whose inputs are the same as in
  /// `before` keeps its colour, which spares most of the work for a file that sets a few roles.
  mutating func updateCompanions(since before: ColorScheme?) {
    let before = before?.level == level ? before : nil
    let hasSameSurfaces = Surface.all.allSatisfy { before?[$0.role] == self[$0.role] }
    // Sources are settled before their companions: `primary` is never computed, and the rest
    // come first in `roles`.
    for (slot, role) in roles.enumerated() where entries[slot].origin != .written {
      guard let source = role.source else {
        if entries[slot].origin == .computed, role.part == .fill {
          entries[slot].color = self[.accent]
        }
        continue
      }
      if let inherited = inheritedColor(of: role, from: source) {
        (entries[slot].color, entries[slot].origin) = (inherited, .inherited)
        continue
      }
      entries[slot].origin = .computed
      if let before, hasSameSurfaces || role.isLabel, before[source] == self[source],
        let old = before.declaredSlot(of: role), before.entries[old].origin == .computed
      {
        entries[slot].color = before.entries[old].color
      } else {
        entries[slot].color = companion(role, of: self[source])
      }
    }
  }

  /// What an ancestor wrote for a companion, as long as its source is unchanged and it passes.
  private func inheritedColor(of role: ColorRole, from source: ColorRole) -> Color? {
    let entry = entries[slot(of: role)]
    guard entry.isInheritable, let color = entry.parentColor,
      entries[slot(of: source)].parentColor == self[source]
    else { return nil }
    guard role == .selection else {
      return requirement(for: role)?.isMet(by: color) == true ? color : nil
    }
    // A selection has no ratio of its own: it must carry a label, and show on new surfaces.
    let hasParentSurfaces = Surface.all.allSatisfy {
      entries[slot(of: $0.role)].parentColor == self[$0.role]
    }
    return color.takesLabel(at: level) && (hasParentSurfaces || standsApart(color)) ? color : nil
  }
}

extension ColorScheme.Entry {
  /// The entry as a child scheme starts with it.
  fileprivate var inherited: Self {
    Self(
      color: color, origin: origin == .computed ? .computed : .inherited, parentColor: color,
      isInheritable: origin != .computed)
  }
}
