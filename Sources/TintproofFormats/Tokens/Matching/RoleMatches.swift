import Tintproof

/// The token that was matched to each role, for one mode (light or dark).
struct RoleMatches {
  struct Match {
    let token: String
    let color: Color
    /// Whether the user chose it with `--map`. It is then kept even if its contrast is too low.
    var isMapped: Bool = false
    var isBlended: Bool = false
    /// What the token's name means, if it was matched by that.
    var meaning: TokenName?
  }

  /// A theme is not the set's own without these, so a broken token for one is an error.
  private static let essential: [ColorRole] = [.background, .text, .primary]

  let appearance: Appearance
  var roles: [ColorRole: Match] = [:]
  private(set) var notes: [String] = []
  /// The tokens in which roles were looked for. There are none for a mode that is derived.
  private(set) var entries: [TokenIndex.Entry] = []
  /// The colour of the best name for the text, which is known before the page is.
  private(set) var likelyText: Color?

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
    if byConvention { entries = index.entries }
    let candidates = RoleCandidates(index)
    likelyText =
      candidates.entries(for: .text, fill: nil).lazy
      .compactMap { try? $0.token.color.get().opaque }.first
    for role in RoleRules.roles + ColorRole.builtIn.filter({ !RoleRules.roles.contains($0) }) {
      if let mapping = mapped[role] {
        let (name, color) = try mapping.find(in: index)
        roles[role] = match(name, color)
        roles[role]?.isMapped = true
      } else if byConvention, isMatchable(role, hasBrand: hasBrand) {
        let fill = role.source.flatMap { roles[$0]?.meaning }
        try matchFirst(of: candidates.entries(for: role, fill: fill), to: role)
      }
    }
  }

  /// Whether to match `role` by name. A companion token is skipped if its source role was replaced,
  /// because it was designed for the original colour.
  private func isMatchable(_ role: ColorRole, hasBrand: Bool) -> Bool {
    if role.isContent { return false }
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
    defer {
      if let skipped, roles[role] == nil || Self.essential.contains(role) {
        notes.append("\(appearance.rawValue).\(role): passed over \(skipped)")
      }
    }
    for (place, entry) in entries.enumerated() {
      guard case .success(let color) = entry.token.color else {
        if place == 0, Self.essential.contains(role) { _ = try entry.color() }
        skipped = skipped ?? "\(entry.name.quotedForMessage), which cannot be read"
        continue
      }
      var match = match(entry.name, color)
      match.meaning = entry.meaning
      // A set whose accent is its primary has no second colour.
      if role == .accent, match.color == roles[.primary]?.color { return }
      guard color.alpha > 0, !isTaken(match, for: role) else { continue }
      let evidence = ColorEvidence(
        matches: self, name: entry.meaning, color: match.color, alpha: color.alpha)
      switch evidence.verdict(for: role) {
      case .suits:
        roles[role] = match
        return
      case .unrelated: continue
      case .unsuitable(let reason):
        skipped = skipped ?? "\(entry.name.quotedForMessage) (\(match.color)), which \(reason)"
      }
    }
  }

  /// Whether the token, or an alias of it, has been found to mean something that rules `role` out.
  private func isTaken(_ match: Match, for role: ColorRole) -> Bool {
    let rivals: [ColorRole] =
      switch role {
      case .textMuted: [.surface]
      case .error: [.warning]
      case role.tone?.label, role.tone?.text: [.text, .textMuted, role.tone?.label ?? role]
      default: []
      }
    return rivals.compactMap { roles[$0] }.contains {
      $0.token == match.token
        || ($0.color == match.color && $0.meaning?.concepts == match.meaning?.concepts)
    }
  }
}
