extension SchemeRepair {
  /// The neutral roles that suit either light surfaces or dark ones, but never both.
  private static let sidedRoles: [ColorRole] = [
    .text, .textMuted, .textDisabled, .border, .borderStrong, .shadow, .scrim,
  ]
  /// The least quotient of two contrast ratios that still reads as a difference in emphasis.
  private static let visibleStep: Double = 1.1

  /// The repair with every ink passing on the surfaces as they are, or nil if some ink cannot.
  func withMendedInks() -> SchemeRepair? {
    if inks.allSatisfy(passes) { return self }
    guard let words = scheme.requirement(for: .text), inks.filter(kept.contains).allSatisfy(passes),
      let readable = words.nearest(to: scheme[.text])
    else { return nil }
    var repair = self
    repair.turnInheritedRoles(towards: words)
    for role in inks where !repair.passes(role) {
      let color = scheme.requirement(for: role)?.nearest(to: repair.scheme[role]) ?? readable
      repair.move(role, to: color, because: "was " + repair.shortfall(of: role))
    }
    repair.keepTextAboveMutedText()
    return repair
  }

  /// Dark text that was inherited onto dark surfaces is nobody's choice, and the nearest colour
  /// that passes is a dull grey. The standard theme has neutrals that were made for such surfaces.
  private mutating func turnInheritedRoles(towards words: ContrastRequirement) {
    let ink = words.bestExtreme
    let inherited = scheme.entries[scheme.slot(of: .text)].parentColor ?? scheme[.text]
    let hasMovedSurfaces = Surface.roles.contains { scheme[$0] != original[$0] }
    guard hasMovedSurfaces || !isWritten(.text) && !passes(.text), words.isMet(by: ink),
      inherited.label(at: .aa).distance(to: ink) < 0.5
    else { return }
    let side: Appearance = ink == .white ? .dark : .light
    for role in Self.sidedRoles where !isWritten(role) {
      if scheme.requirement(for: role) != nil, passes(role) { continue }
      move(
        role, to: Theme.standard[side][role],
        because: "was inherited for \(side.opposite.rawValue) surfaces")
    }
  }

  /// Lifting both to the same ratio would make them the same colour.
  private mutating func keepTextAboveMutedText() {
    guard scheme[.textMuted] != original[.textMuted], original[.text] != original[.textMuted],
      let words = scheme.requirement(for: .text)
    else { return }
    let muted = words.worstRatio(of: scheme[.textMuted])
    let step = scheme[.text] == original[.text] ? Self.visibleStep : Self.headroom
    guard words.worstRatio(of: scheme[.text]) < muted * step else { return }
    let stronger = ContrastRequirement(
      muted * step, on: scheme[.background], scheme[.surface], scheme[.surfaceRaised])
    let color = stronger.nearest(to: scheme[.text]) ?? words.bestExtreme
    if words.isMet(by: color) { move(.text, to: color, because: "stays stronger than textMuted") }
  }
}
