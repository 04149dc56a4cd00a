import Tintproof

/// The tokens that give one side its roles.
struct RoleMatches {
  struct Match {
    let token: String
    let color: Color
    /// Whether the person asked for it, so that it stands even if it fails.
    var isMapped: Bool = false
    var isBlended: Bool = false
  }

  /// In OKLab. A pale "error background" is nearer than this to the page, and is no fill.
  private static let fillDistance: Double = 0.2
  /// In OKLCH. A page that is more colourful than this is very dark or very pale.
  private static let pageChroma: Double = 0.1

  let side: Appearance
  var roles: [ColorRole: Match] = [:]
  private(set) var notes: [String] = []

  var page: Color { roles[.background]?.color ?? Theme.standard[side][.background] }

  /// - Parameters:
  ///   - byConvention: False for a side that the tokens do not describe.
  ///   - hasBrand: Whether `--brand` gives the primary, and so all that follows it.
  init(
    _ index: TokenIndex, side: Appearance, mappings: [RoleMapping], byConvention: Bool = true,
    hasBrand: Bool
  ) throws(ImportError) {
    self.side = side
    var mapped: [ColorRole: RoleMapping] = [:]
    for mapping in mappings where mapping.appearance == nil && byConvention {
      mapped[mapping.role] = mapping
    }
    for mapping in mappings where mapping.appearance == side { mapped[mapping.role] = mapping }
    for (role, keys) in RoleConventions.all + [(.shadow, []), (.scrim, [])] {
      if let mapping = mapped[role] {
        let (name, color) = try mapping.find(in: index)
        roles[role] = match(name, color)
        roles[role]?.isMapped = true
      } else if byConvention, isOpen(role, hasBrand: hasBrand) {
        try matchFirst(of: keys.compactMap { index[key: $0] }, to: role)
      }
    }
  }

  /// A companion belongs to the token that it was designed for, and not to a replacement.
  private func isOpen(_ role: ColorRole, hasBrand: Bool) -> Bool {
    if hasBrand, role == .primary || role.source == .primary { return false }
    guard let source = role.source else { return true }
    if roles[source]?.isMapped == true { return false }
    return roles[source] != nil || (role != .onSelection && role != role.tone?.label)
  }

  private func match(_ name: String, _ color: CSSColor) -> Match {
    Match(token: name, color: color.blended(over: page), isBlended: color.alpha < 1)
  }

  private mutating func matchFirst(of entries: [TokenIndex.Entry], to role: ColorRole)
    throws(ImportError)
  {
    var passedOver: String?
    for entry in entries {
      let match = match(entry.name, try entry.color())
      if role == .accent, match.color == roles[.primary]?.color { break }
      guard !isTaken(match, for: role) else { continue }
      guard let objection = objection(to: match, for: role) else {
        roles[role] = match
        break
      }
      passedOver =
        passedOver ?? "\(entry.name.quotedForMessage) (\(match.color)), which \(objection)"
    }
    if let passedOver { notes.append("\(side.rawValue).\(role): passed over \(passedOver)") }
  }

  /// Whether a role that must differ from this one already has the colour.
  private func isTaken(_ match: Match, for role: ColorRole) -> Bool {
    switch role {
    case .surface: roles[.background]?.color == match.color
    case .accentText, .onAccent:
      // These have several families of names, and only the fill's own will do.
      !(roles[.accent]?.token.words.contains { match.token.words.contains($0) && $0 != "color" }
        ?? false)
    default: false
    }
  }

  private func objection(to match: Match, for role: ColorRole) -> String? {
    let color = match.color
    if Surface.all.contains(where: { $0.role == role }) {
      let shade = color.oklch
      if shade.chroma > Self.pageChroma, (0.42...0.85).contains(shade.lightness) {
        return "is too vivid for a surface"
      }
      let isAlike = Appearance(background: color) == Appearance(background: page)
      return role == .background || isAlike ? nil : "is the opposite of the background"
    }
    // A token with the role's own name is trusted; one that only may be a fill is looked at.
    guard role == role.tone?.fill, TokenName.key(of: [match.token]) != role.name else { return nil }
    if color.distance(to: page) < Self.fillDistance { return "is too near the background to fill" }
    if role == .accent, let primary = roles[.primary]?.color.oklch, primary.chroma >= 0.03 {
      let turn = abs(primary.hue - color.oklch.hue)
      if min(turn, 360 - turn) < 15 { return "is a shade of the primary" }
    }
    return role != .primary && color.oklch.chroma < 0.03 ? "is a grey" : nil
  }
}
