// Computes the companions: the roles that follow another role unless a theme writes them.
extension ColorScheme {
  /// Two colours that are closer than this in OKLab are easy to confuse.
  package static let distinctDistance: Double = 0.05
  /// A tint or a diff background shows once it is this far in OKLab from the one around it.
  package static let groundDistance: Double = 0.03

  /// The contrast that a foreground needs on all its backgrounds, or `nil` if the role is exempt or
  /// is a background.
  package func requirement(for role: ColorRole) -> ContrastRequirement? {
    guard let ratio = role.requiredRatio(at: level) else { return nil }
    if role.isLabel, let ground = role.source {
      return ContrastRequirement(ratio, on: self[ground])
    }
    return ContrastRequirement(ratio, on: self[.background], self[.surface], self[.surfaceRaised])
  }

  /// Whether a role reaches its ratio on all its backgrounds, or has none to reach.
  func passes(_ role: ColorRole) -> Bool { requirement(for: role)?.isMet(by: self[role]) ?? true }

  /// The computed colour of a companion. If no colour passes, it is the one that comes closest, so
  /// that a rejected theme can still be drawn and fixed.
  func companion(_ role: ColorRole, of source: Color) -> Color {
    switch role.rule {
    case .label: source.label(at: level)
    case .tint: tint(of: source)
    case .nearestPassing:
      requirement(for: role).map { $0.nearest(to: source) ?? $0.bestExtreme } ?? source
    case .theme, .neutral, .content: source
    }
  }

  func isDistinctFromSurfaces(_ color: Color) -> Bool {
    let lab = OKLab(color)
    return Surface.all.allSatisfy {
      lab.distance(to: OKLab(self[$0.role])) >= Self.distinctDistance
    }
  }

  /// A faint tint on which a label passes. Its lightness is a little past that of the surfaces, in
  /// the direction of the text.
  private func tint(of source: Color) -> Color {
    let isDark = self[.background].label(at: .aa).luminance > 0.5
    let lightnesses = Surface.all.lazy.map { OKLab(self[$0.role]).lightness }
    let start = isDark ? (lightnesses.max() ?? 0) + 0.07 : (lightnesses.min() ?? 1) - 0.05
    let hue = OKLab(source)
    let tint = hue.scalingChroma(by: min(0.5, (isDark ? 0.07 : 0.055) / max(hue.chroma, 0.001)))
    // Search outwards from the start, trying lighter and darker in turn.
    for step in 0..<200 {
      let lightness =
        start + Double(step.isMultiple(of: 2) == isDark ? 1 : -1) * Double(step / 2) / 100
      guard (0...1).contains(lightness) else { continue }
      let color = Color(clipping: tint.withLightness(lightness).linear)
      if color.hasPassingLabel(at: level), isDistinctFromSurfaces(color) { return color }
    }
    return source
  }

  /// Recomputes every companion that is not written. One whose inputs are the same as in `before`
  /// keeps its colour, which saves most of the work for a file that sets a few roles.
  mutating func updateCompanions(since before: ColorScheme?) {
    content.invalidate()
    guard entries.contains(where: { $0.origin != .written }) else { return }
    let before = before?.level == level ? before : nil
    let hasSameSurfaces = Surface.all.allSatisfy { before?[$0.role] == self[$0.role] }
    // Each source is up to date before its companions are computed: `primary` is never computed,
    // and every other source comes before its companions in `coreRoles`.
    for (slot, role) in coreRoles.enumerated() where entries[slot].origin != .written {
      guard let source = role.source else {
        if entries[slot].origin == .computed, role.part == .fill {
          entries[slot].color = self[.accent]
        }
        continue
      }
      if let inherited = inheritedColor(of: role, from: source) {
        entries[slot].color = inherited
        entries[slot].origin = .inherited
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

  /// The colour that an ancestor wrote for a companion, if its source is unchanged and it still
  /// passes.
  private func inheritedColor(of role: ColorRole, from source: ColorRole) -> Color? {
    let entry = entries[slot(of: role)]
    guard entry.isInheritable, let color = entry.parentColor,
      entries[slot(of: source)].parentColor == self[source]
    else { return nil }
    guard case .tint = role.rule else {
      return requirement(for: role)?.isMet(by: color) == true ? color : nil
    }
    // A tint has no ratio of its own. A label must pass on it, and if the surfaces changed it must
    // be distinct from them.
    let hasParentSurfaces = Surface.all.allSatisfy {
      entries[slot(of: $0.role)].parentColor == self[$0.role]
    }
    return color.hasPassingLabel(at: level) && (hasParentSurfaces || isDistinctFromSurfaces(color))
      ? color : nil
  }
}
