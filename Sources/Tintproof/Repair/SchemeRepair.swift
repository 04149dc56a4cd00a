/// The repair of one mode of a theme. It is a value, so alternatives can be tried on copies.
struct SchemeRepair {
  /// Black or white exceeds the required ratio by this factor on a moved surface, so that text can
  /// keep some colour. Text is also this much stronger than muted text.
  private static let headroom: Double = 1.25

  private let original: ColorScheme
  private let appearance: Appearance
  private let kept: [ColorRole]
  private(set) var scheme: ColorScheme
  private var reasons: [ColorRole: String] = [:]

  init(
    _ original: ColorScheme, appearance: Appearance, level: ContrastLevel,
    keeping kept: Set<ColorRole>
  ) {
    self.original = original
    self.appearance = appearance
    self.kept = original.roles.filter(kept.contains)
    scheme = original.adapted(to: level)
    restoreKeptRoles()
  }

  private var level: ContrastLevel { scheme.level }

  var changes: [Repair.Change] {
    scheme.checkedRoles.compactMap { role in
      guard let why = reasons[role], scheme[role] != original[role] else { return nil }
      return Repair.Change(
        appearance: appearance, role: role, before: original[role], after: scheme[role], reason: why
      )
    }
  }

  /// The roles that must be read on all three surfaces. A computed content role follows the
  /// surfaces, unless it is kept.
  private var inks: [ColorRole] {
    let checked = scheme.checkedRoles
    return (checked + kept.filter { !checked.contains($0) }).filter {
      !$0.isLabel && $0.requiredRatio(at: level) != nil
    }
  }

  func finished() throws(RepairError) -> SchemeRepair {
    // Fix the tones first, because their text forms are computed from them. Fix the selection last,
    // because it is computed from the other roles.
    var repair = self
    for tone in scheme.tones { try repair.fix(label: tone.label, on: tone.fill) }
    guard var fixed = repair.withFixedInks() ?? repair.withMovedSurfaces() else {
      throw repair.surfacesError
    }
    for label in scheme.checkedRoles where label.isLabel && label.tone == nil {
      if let fill = label.source { try fixed.fix(label: label, on: fill) }
    }
    return fixed
  }

  /// Changes a role of a finished repair, and fixes the labels that fail as a result. Nothing
  /// changes if kept roles prevent that.
  mutating func change(_ role: ColorRole, to color: Color, because why: String) {
    guard scheme[role] != color else { return }
    var changed = self
    changed.move(role, to: color, because: why)
    self = (try? changed.finished()) ?? self
  }

  func isKept(_ role: ColorRole) -> Bool { kept.contains(role) }

  private func passes(_ role: ColorRole) -> Bool { scheme.passes(role) }

  private func isWritten(_ role: ColorRole) -> Bool { original.origin(of: role) == .written }

  /// Sets a role's colour, unless the role is kept. Only the first reason for a role is recorded.
  private mutating func move(_ role: ColorRole, to color: Color, because why: String) {
    guard !kept.contains(role), scheme[role] != color else { return }
    scheme[role] = color
    reasons[role] = reasons[role] ?? why
    restoreKeptRoles()
  }

  /// `4.29:1 on primary; AA needs 4.5:1`, for the background on which a foreground does worst.
  private func shortfall(of role: ColorRole) -> String {
    let grounds = role.isLabel ? [role.source].compactMap(\.self) : Surface.roles
    let ratios = grounds.map { (ground: $0, ratio: scheme[role].contrast(with: scheme[$0])) }
    let worst = ratios.min { $0.ratio < $1.ratio } ?? (.background, 1)
    return "\(ContrastRatio(worst.ratio)) on \(worst.ground); "
      + level.requirementText(role.requiredRatio(at: level) ?? 1)
  }

  private func error(keeping roles: [ColorRole], _ cause: String) -> RepairError {
    let names = roles.map { "\($0) \(scheme[$0])" }.joined(separator: ", ")
    return RepairError(
      appearance: appearance, roles: roles,
      description: "cannot keep \(names) in \(appearance.rawValue): \(cause)")
  }

  /// Restores kept companions, which are recomputed when their source changes.
  private mutating func restoreKeptRoles() {
    for role in kept where scheme[role] != original[role] { scheme[role] = original[role] }
  }

  /// Makes a label pass on its fill, moving the fill only if the label alone cannot do it.
  private mutating func fix(label: ColorRole, on fill: ColorRole) throws(RepairError) {
    guard !passes(label) else { return }
    let why = "was " + shortfall(of: label)
    if kept.contains(label) || !scheme[fill].hasPassingLabel(at: level) {
      try moveFill(for: label, on: fill)
    }
    guard !passes(label), let requirement = scheme.requirement(for: label) else { return }
    move(label, to: requirement.nearest(to: scheme[label]) ?? requirement.bestExtreme, because: why)
  }

  private mutating func moveFill(for label: ColorRole, on fill: ColorRole) throws(RepairError) {
    let color = scheme[fill]
    let isKept = kept.contains(label)
    let cause =
      isKept
      ? "\(label) is \(shortfall(of: label))"
      : "no label passes on it; \(level.requirementText(level.textRatio))"
    // Changing a written label, such as from light to dark, adds to a plan's cost.
    func cost(_ plan: (ink: Color, fill: Color)) -> Double {
      plan.fill.distance(to: color) + (isWritten(label) ? plan.ink.distance(to: scheme[label]) : 0)
    }
    let plans = (isKept ? [scheme[label]] : [.white, .black]).compactMap { ink in
      ContrastRequirement(level.textRatio, on: ink).nearest(to: color).map { (ink: ink, fill: $0) }
    }
    guard !kept.contains(fill) else {
      throw error(keeping: isKept ? [fill, label] : [fill], cause)
    }
    guard let best = plans.min(by: { cost($0) < cost($1) }) else {
      throw error(
        keeping: [label], "it passes on no fill; \(level.requirementText(level.textRatio))")
    }
    move(fill, to: best.fill, because: isKept ? "the kept " + cause : cause)
  }

  /// The neutral roles that suit either light surfaces or dark ones, but never both.
  private static let neutralRoles: [ColorRole] = ColorRole.core.filter {
    if case .neutral = $0.rule { true } else { false }
  }

  /// The OKLab distance at which one surface shows against another.
  private static let surfaceStep: Double = 0.035

  /// The cheapest way to pass with all surfaces light or all dark. Written ones move only if
  /// moving the inherited ones is not enough.
  private func withMovedSurfaces() -> SchemeRepair? {
    let fixed = Surface.roles.filter(kept.contains)
    let authored = Surface.roles.filter { isWritten($0) || kept.contains($0) }
    for held in [authored, fixed] {
      let plans = [Color.black, .white].compactMap {
        placingSurfaces(for: $0, holding: held)?.withFixedInks()
      }
      if let best = plans.min(by: { $0.cost < $1.cost }) { return best }
    }
    return nil
  }

  private var surfacesError: RepairError {
    let keptInks = inks.filter(kept.contains)
    let cause =
      keptInks.first { !passes($0) }.map { "\($0) is \(shortfall(of: $0))" }
      ?? "no text can be read there; \(level.requirementText(level.textRatio))"
    return error(keeping: Surface.roles.filter(kept.contains) + keptInks, cause)
  }

  /// How far the surfaces and the text moved. Roles that the author wrote have more weight.
  private var cost: Double {
    (Surface.roles + [.text]).reduce(0) { sum, role in
      sum + scheme[role].distance(to: original[role]) * (isWritten(role) ? 3 : 1)
    }
  }

  /// - Parameter ink: Black or white, which must pass on every surface.
  private func placingSurfaces(for ink: Color, holding held: [ColorRole]) -> SchemeRepair? {
    guard held.allSatisfy({ scheme[$0].contrast(with: ink) >= level.textRatio }) else {
      return nil
    }
    let keptInks = inks.filter(kept.contains)
    let withHeadroom = ContrastRequirement(level.textRatio * Self.headroom, on: ink)
    let needs =
      [withHeadroom]
      + keptInks.map { ContrastRequirement($0.requiredRatio(at: level) ?? 1, on: scheme[$0]) }
    func suits(_ color: Color) -> Bool { needs.allSatisfy { $0.isMet(by: color) } }

    var repair = self
    var placed = Surface.roles.filter { held.contains($0) || suits(scheme[$0]) }
    let anchor = placed.first(where: isWritten)
    // Move the surface with the least contrast first. It gets the first passing lightness and the
    // others go beyond it, which keeps their order.
    let moving = Surface.roles.filter { !placed.contains($0) }
      .sorted { scheme[$0].contrast(with: ink) < scheme[$1].contrast(with: ink) }
    let why =
      keptInks.first { !passes($0) }.map { "the kept \($0) is \(shortfall(of: $0))" }
      ?? "no text passed on all three surfaces, which are now \(ink == .white ? "dark" : "light")"
    for role in moving {
      let ideal =
        anchor.flatMap { isWritten(role) ? nil : shade(for: role, beside: $0) }
        ?? OKLab(withHeadroom.nearest(to: scheme[role]) ?? scheme[role])
      let apart = ideal.nearestShade {
        suits($0) && repair.staysDistinct($0, as: role, from: placed)
      }
      guard let color = apart ?? ideal.nearestShade(where: suits) else { return nil }
      repair.move(role, to: color, because: why)
      placed.append(role)
    }
    return repair
  }

  /// A colour for an inherited surface: the hue of the written surface, one or two steps of
  /// lightness away.
  private func shade(for role: ColorRole, beside anchor: ColorRole) -> OKLab {
    let steps = Double(role.row) - Double(anchor.row)
    var shade = OKLab(scheme[anchor])
    shade.lightness += steps * (Self.surfaceStep + 0.005)  // Rounding must not undo the step.
    return shade
  }

  private func staysDistinct(_ color: Color, as role: ColorRole, from others: [ColorRole]) -> Bool {
    others.allSatisfy {
      color.distance(to: scheme[$0])
        >= min(original[role].distance(to: original[$0]), Self.surfaceStep)
    }
  }

  /// The smallest quotient of two contrast ratios that is visible as a difference in emphasis.
  private static let visibleStep: Double = 1.1

  /// The repair with every ink passing on the surfaces as they are, or nil if some ink cannot.
  private func withFixedInks() -> SchemeRepair? {
    if inks.allSatisfy(passes) { return self }
    guard let forText = scheme.requirement(for: .text),
      inks.filter(kept.contains).allSatisfy(passes),
      let readable = forText.nearest(to: scheme[.text])
    else { return nil }
    var repair = self
    repair.replaceInheritedNeutrals(towards: forText)
    for role in inks where !repair.passes(role) {
      let color = scheme.requirement(for: role)?.nearest(to: repair.scheme[role]) ?? readable
      repair.move(role, to: color, because: "was " + repair.shortfall(of: role))
    }
    repair.keepTextAboveMutedText()
    return repair
  }

  /// Replaces inherited neutrals that were meant for the opposite mode. For dark text inherited
  /// onto dark surfaces, the nearest passing colour is a dull grey, so use the standard theme's
  /// neutrals for such surfaces instead.
  private mutating func replaceInheritedNeutrals(towards forText: ContrastRequirement) {
    let ink = forText.bestExtreme
    let inherited = scheme.entries[scheme.slot(of: .text)].parentColor ?? scheme[.text]
    let hasMovedSurfaces = Surface.roles.contains { scheme[$0] != original[$0] }
    guard hasMovedSurfaces || !isWritten(.text) && !passes(.text), forText.isMet(by: ink),
      inherited.label(at: .aa).distance(to: ink) < 0.5
    else { return }
    let mode: Appearance = ink == .white ? .dark : .light
    for role in Self.neutralRoles where !isWritten(role) {
      if scheme.requirement(for: role) != nil, passes(role) { continue }
      move(
        role, to: Theme.standard[mode][role],
        because: "was inherited for \(mode.opposite.rawValue) surfaces")
    }
  }

  /// Keeps text stronger than muted text once either has moved. Raising text only as far as its
  /// ratio would leave it the weaker one, and raising both would give them the same colour.
  private mutating func keepTextAboveMutedText() {
    let hasMovedText = scheme[.text] != original[.text]
    guard hasMovedText || scheme[.textMuted] != original[.textMuted],
      let forText = scheme.requirement(for: .text)
    else { return }
    func ratio(_ role: ColorRole) -> Double { forText.worstRatio(of: scheme[role]) }
    func reaching(_ ratio: Double) -> ContrastRequirement {
      ContrastRequirement(ratio, on: scheme[.background], scheme[.surface], scheme[.surfaceRaised])
    }
    let wanted = ratio(.textMuted) * (hasMovedText ? Self.headroom : Self.visibleStep)
    guard ratio(.text) < wanted else { return }
    let stronger = reaching(wanted).nearest(to: scheme[.text]) ?? forText.bestExtreme
    if forText.worstRatio(of: stronger) > ratio(.text) {
      move(.text, to: stronger, because: "stays stronger than textMuted")
    }
    // Text that is kept, or is black or white already, leaves only the muted text to move.
    guard ratio(.text) < ratio(.textMuted) * Self.visibleStep else { return }
    let faded = OKLab(scheme[.textMuted]).withLightness(OKLab(scheme[.background]).lightness)
    guard
      let quieter = reaching(max(ratio(.text) / Self.headroom, forText.ratio))
        .nearest(to: Color(clipping: faded.linear)),
      forText.worstRatio(of: quieter) < ratio(.textMuted)
    else { return }
    move(.textMuted, to: quieter, because: "stays quieter than text")
  }
}
