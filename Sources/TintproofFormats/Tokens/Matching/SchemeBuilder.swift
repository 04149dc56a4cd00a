import Tintproof

/// Builds the colour scheme for one mode. Unmatched roles come from the brand theme, adjusted to
/// suit the matched ones.
struct SchemeBuilder {
  private(set) var scheme: ColorScheme
  /// The matches, without those that were dropped for too little contrast.
  private(set) var matches: RoleMatches
  private(set) var notes: [String] = []
  private let designed: ColorScheme

  init(_ matches: RoleMatches, brand: Theme) {
    self.matches = matches
    scheme = brand[matches.appearance]
    designed = brand[Appearance(background: matches.page)]
    for role in ColorRole.core where role.source == nil {
      let color = matches.roles[role]?.color ?? designed[role]
      if scheme[role] != color { scheme[role] = color }
    }
    fitSurfaces()
    resetCompanions(chosenFor: brand[matches.appearance])
    for role in [ColorRole.text, .textMuted, .borderStrong] { fitInk(role) }
    for role in ColorRole.builtIn where role.source != nil { writeCompanion(role) }
  }

  /// Derives the unmatched surfaces from the page background, moving only as far as keeps the
  /// matched text readable.
  private mutating func fitSurfaces() {
    guard let page = matches.roles[.background]?.color else { return }
    let isDark = Appearance(background: page) == .dark
    let inks = [ColorRole.text, .textMuted].compactMap { matches.roles[$0]?.color }
      .filter { $0.contrast(with: page) >= ContrastLevel.aa.textRatio }
    func step(to goal: Color, by amount: Double) -> Color {
      stride(from: amount, to: 0, by: -0.01).lazy.map { page.mixed(with: goal, by: $0) }
        .first { surface in
          inks.allSatisfy { $0.contrast(with: surface) >= ContrastLevel.aa.textRatio }
        } ?? page
    }
    let ink = designed[.text]
    let steps: [(ColorRole, Color)] = [
      (.surface, step(to: ink, by: 0.06)),
      (.surfaceRaised, isDark ? step(to: ink, by: 0.12) : step(to: .white, by: 0.8)),
      (.border, page.mixed(with: ink, by: isDark ? 0.25 : 0.2)),
    ]
    for (role, color) in steps where matches.roles[role] == nil { scheme[role] = color }
    if isDark {
      for (role, amount) in [(ColorRole.shadow, 0.45), (.scrim, 0.25)]
      where matches.roles[role] == nil {
        scheme[role] = page.mixed(with: .black, by: amount)
      }
    }
  }

  /// Some brands write companions, which suit only the brand's own surfaces and `primary`.
  private mutating func resetCompanions(chosenFor original: ColorScheme) {
    let roles = Surface.all.map(\.role) + [.primary]
    guard roles.contains(where: { scheme[$0] != original[$0] }) else { return }
    for role in ColorRole.core where role.source != nil { scheme.reset(role) }
  }

  /// Replaces a foreground that has too little contrast. Matched text on a matched background is
  /// kept, so that `validate` reports it and `--fix` repairs it.
  private mutating func fitInk(_ role: ColorRole) {
    guard let requirement = scheme.requirement(for: role), !requirement.isMet(by: scheme[role])
    else { return }
    if let match = matches.roles[role] {
      let isOwnText = role != .borderStrong && matches.roles[.background] != nil
      guard !match.isMapped, !isOwnText else { return }
      leaveOut(role, because: shortfall(of: match.color, requirement))
    }
    scheme[role] = requirement.nearest(to: designed[role]) ?? designed[role]
  }

  private mutating func writeCompanion(_ role: ColorRole) {
    guard let match = matches.roles[role] else { return }
    if !match.isMapped, let reason = rejectionReason(to: match.color, as: role) {
      leaveOut(role, because: reason)
    } else {
      scheme[role] = match.color
    }
  }

  private func rejectionReason(to color: Color, as role: ColorRole) -> String? {
    if role == .onSelection, matches.roles[.selection] == nil { return "is for another selection" }
    guard let requirement = scheme.requirement(for: role) else {
      let distances = Surface.all.map { scheme[$0.role].distance(to: color) }
      return distances.allSatisfy { $0 >= ColorScheme.distinctDistance }
        ? nil : "does not stand apart from the surfaces"
    }
    return requirement.isMet(by: color) ? nil : shortfall(of: color, requirement)
  }

  private func shortfall(of color: Color, _ requirement: ContrastRequirement) -> String {
    "reaches \(ContrastRatio(requirement.worstRatio(of: color))) and needs \(ContrastRatio(requirement.ratio))"
  }

  private mutating func leaveOut(_ role: ColorRole, because reason: String) {
    guard let match = matches.roles.removeValue(forKey: role) else { return }
    notes.append(
      "\(matches.appearance.rawValue).\(role): computed, as \(match.token.quotedForMessage) "
        + "(\(match.color)) \(reason)")
  }
}
