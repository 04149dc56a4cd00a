import Tintproof

/// The token that was matched to each role, for one mode (light or dark).
struct RoleMatches {
  struct Match {
    let token: String
    let color: Color
    /// Whether the user chose it with `--map`. It is then kept even if its contrast is too low.
    var isMapped: Bool = false
    var isBlended: Bool = false
  }

  /// The smallest OKLab distance between a fill and the page background. It excludes pale tints
  /// such as "error background".
  private static let fillDistance: Double = 0.2
  /// The most OKLCH chroma that a surface of medium lightness may have.
  private static let pageChroma: Double = 0.1

  let appearance: Appearance
  var roles: [ColorRole: Match] = [:]
  private(set) var notes: [String] = []

  var page: Color { roles[.background]?.color ?? Theme.standard[appearance][.background] }

  /// - Parameters:
  ///   - byConvention: Whether to match by name. It is false for a mode that the tokens do not
  ///     define.
  ///   - hasBrand: Whether `--brand` sets the primary. If so, it and its companions are not
  ///     matched.
  init(
    _ index: TokenIndex, appearance: Appearance, mappings: [RoleMapping], byConvention: Bool = true,
    hasBrand: Bool
  ) throws(ImportError) {
    self.appearance = appearance
    var mapped: [ColorRole: RoleMapping] = [:]
    for mapping in mappings where mapping.appearance == nil && byConvention {
      mapped[mapping.role] = mapping
    }
    for mapping in mappings where mapping.appearance == appearance {
      mapped[mapping.role] = mapping
    }
    let conventional = Set(RoleConventions.all.map(\.role))
    let others = ColorRole.builtIn.filter { !conventional.contains($0) }
    for (role, keys) in RoleConventions.all + others.map({ ($0, []) }) {
      if let mapping = mapped[role] {
        let (name, color) = try mapping.find(in: index)
        roles[role] = match(name, color)
        roles[role]?.isMapped = true
      } else if byConvention, isMatchable(role, hasBrand: hasBrand) {
        try matchFirst(of: keys.compactMap { index[key: $0] }, to: role)
      }
    }
  }

  /// Whether to match `role` by name. A companion token is skipped if its source role was replaced,
  /// because it was designed for the original colour.
  private func isMatchable(_ role: ColorRole, hasBrand: Bool) -> Bool {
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
    var skipped: String?
    for entry in entries {
      let match = match(entry.name, try entry.color())
      if role == .accent, match.color == roles[.primary]?.color { break }
      guard !isTaken(match, for: role) else { continue }
      guard let rejectionReason = rejectionReason(to: match, for: role) else {
        roles[role] = match
        break
      }
      skipped =
        skipped ?? "\(entry.name.quotedForMessage) (\(match.color)), which \(rejectionReason)"
    }
    if let skipped { notes.append("\(appearance.rawValue).\(role): passed over \(skipped)") }
  }

  /// Whether to skip a match without a note: it repeats the background, or belongs to another
  /// accent.
  private func isTaken(_ match: Match, for role: ColorRole) -> Bool {
    switch role {
    case .surface: roles[.background]?.color == match.color
    case .accentText, .onAccent:
      // The accent has several possible names, so its companions must share a word with the matched
      // token.
      !(roles[.accent]?.token.words.contains { match.token.words.contains($0) && $0 != "color" }
        ?? false)
    default: false
    }
  }

  private func rejectionReason(to match: Match, for role: ColorRole) -> String? {
    let color = match.color
    if Surface.all.contains(where: { $0.role == role }) {
      let shade = color.oklch
      if shade.chroma > Self.pageChroma, (0.42...0.85).contains(shade.lightness) {
        return "is too vivid for a surface"
      }
      let isAlike = Appearance(background: color) == Appearance(background: page)
      return role == .background || isAlike ? nil : "is the opposite of the background"
    }
    // Trust a token that has the role's exact name. For other names, check that the colour suits a
    // fill.
    guard role == role.tone?.fill, TokenName.key(of: [match.token]) != role.name else { return nil }
    if color.distance(to: page) < Self.fillDistance { return "is too near the background to fill" }
    if role == .accent, let primary = roles[.primary]?.color.oklch, primary.chroma >= 0.03 {
      let turn = abs(primary.hue - color.oklch.hue)
      if min(turn, 360 - turn) < 15 { return "is a shade of the primary" }
    }
    return role != .primary && color.oklch.chroma < 0.03 ? "is a grey" : nil
  }
}
