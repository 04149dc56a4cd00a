/// One side of a theme on its way to passing. It is a value, so plans can be tried on copies.
struct SchemeRepair {
  /// How far past its ratio black or white gets on a moved surface, so that text can keep some
  /// colour. Text is also this much stronger than muted text.
  static let headroom: Double = 1.25

  let original: ColorScheme
  let appearance: Appearance
  let kept: [ColorRole]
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

  var level: ContrastLevel { scheme.level }

  var changes: [Repair.Change] {
    scheme.roles.compactMap { role in
      guard let why = reasons[role], scheme[role] != original[role] else { return nil }
      return Repair.Change(
        appearance: appearance, role: role, before: original[role], after: scheme[role], reason: why
      )
    }
  }

  /// The roles that must be read on all three surfaces.
  var inks: [ColorRole] {
    scheme.roles.filter { !$0.isLabel && $0.requiredRatio(at: level) != nil }
  }

  func finished() throws(RepairError) -> SchemeRepair {
    // Tones come first only because their text forms follow them; the selection follows the rest.
    var repair = self
    for tone in scheme.tones { try repair.mend(label: tone.label, on: tone.fill) }
    guard var mended = repair.withMendedInks() ?? repair.withMovedSurfaces() else {
      throw repair.surfacesError
    }
    try mended.mend(label: .onSelection, on: .selection)
    return mended
  }

  func passes(_ role: ColorRole) -> Bool {
    scheme.requirement(for: role)?.isMet(by: scheme[role]) ?? true
  }

  func isWritten(_ role: ColorRole) -> Bool { original.origin(of: role) == .written }

  /// Gives a role a colour, unless it is kept. The first reason for a role stands.
  mutating func move(_ role: ColorRole, to color: Color, because why: String) {
    guard !kept.contains(role), scheme[role] != color else { return }
    scheme[role] = color
    reasons[role] = reasons[role] ?? why
    restoreKeptRoles()
  }

  /// `4.29:1 on primary; AA needs 4.5:1`, for the ground on which a foreground does worst.
  func shortfall(of role: ColorRole) -> String {
    let grounds = role.isLabel ? [role.source].compactMap(\.self) : Surface.roles
    let ratios = grounds.map { (ground: $0, ratio: scheme[role].contrast(with: scheme[$0])) }
    let worst = ratios.min { $0.ratio < $1.ratio } ?? (.background, 1)
    return "\(ContrastRatio(worst.ratio)) on \(worst.ground); "
      + level.demand(role.requiredRatio(at: level) ?? 1)
  }

  func error(keeping roles: [ColorRole], _ cause: String) -> RepairError {
    let names = roles.map { "\($0) \(scheme[$0])" }.joined(separator: ", ")
    return RepairError(
      appearance: appearance, roles: roles,
      description: "cannot keep \(names) in \(appearance.rawValue): \(cause)")
  }

  /// A kept companion would otherwise follow its source.
  private mutating func restoreKeptRoles() {
    for role in kept where scheme[role] != original[role] { scheme[role] = original[role] }
  }
}

extension ContrastLevel {
  /// `AA needs 4.5:1`
  func demand(_ ratio: Double) -> String {
    "\(rawValue) needs \(ratio == ratio.rounded() ? "\(Int(ratio))" : "\(ratio)"):1"
  }
}
