import Tintproof

/// Writes the notes that tell the user which tokens were matched to which roles.
enum MatchReport {
  /// One note for each matched role, followed by the unmatched roles and the unused tokens.
  static func notes(for allMatches: [RoleMatches], tokens: [TokenIndex.Entry], origin: String)
    -> [String]
  {
    var notes = ColorRole.builtIn.flatMap { lines(for: $0, in: allMatches) }
    let open = allMatches.map { matched in
      ColorRole.core.filter { $0.source == nil && matched.roles[$0] == nil }.map(\.name)
    }
    let isSame = Set(open).count == 1
    for (matched, roles) in zip(allMatches, open).prefix(isSame ? 1 : 2) where !roles.isEmpty {
      notes.append(
        "not matched\(isSame ? "" : " in \(matched.appearance.rawValue)"), so made from \(origin): "
          + roles.joined(separator: ", "))
    }
    var seen = Set(allMatches.flatMap { $0.roles.values.map(\.token) })
    let unused = tokens.filter { seen.insert($0.name).inserted }
    if !unused.isEmpty {
      notes.append(
        "colours not used: \(unused.map(\.name).listed(atMost: 4)); --map ROLE=TOKEN uses one")
    }
    let failures = unused.compactMap { entry in entry.failure.map { (entry.name, $0.message) } }
    notes += failures.prefix(3).map { "\($0.quotedForMessage) cannot be read: \($1)" }
    if failures.count > 3 { notes.append("\(failures.count - 3) more colours cannot be read") }
    return notes
  }

  /// The error for tokens in which no name matches a role. It suggests colours for `--brand`.
  static func importError(of tokens: [TokenIndex.Entry]) -> ImportError {
    if let failure = tokens.lazy.compactMap(\.failure).first { return failure.error }
    let colors = tokens.compactMap { entry in (try? entry.color()).map { (entry.name, $0.opaque) } }
    // Suggest the shade of each colour family that is best for a button: vivid, and of medium
    // lightness.
    let hasHues = colors.contains { $1.oklch.chroma >= 0.05 }
    var families: Set<String> = []
    let vivid = colors.map { (name: $0, color: $1, shade: $1.oklch) }
      .filter { !$0.name.words.contains("hover") && ($0.shade.chroma >= 0.05 || !hasHues) }
      .sorted { buttonScore($0.shade) > buttonScore($1.shade) }
      .filter {
        families.insert($0.name.words.first { !TokenName.key(of: [$0]).isEmpty } ?? "").inserted
      }
      .prefix(6)
    guard let best = vivid.first?.color ?? colors.first?.1 else {
      return ImportError(
        "the tokens hold no colours", help: "if another file has them, import the whole folder")
    }
    let candidates = vivid.map { "\($0.name.quotedForMessage) (\($0.color))" }
    return ImportError(
      "the tokens are a palette: none of the \(colors.count) colours is named for a role, such as "
        + "primary or background",
      help: "choose the brand colour with --brand '\(best)' or --map primary=TOKEN; "
        + "candidates are \(candidates.joined(separator: ", "))")
  }

  private static func buttonScore(_ shade: OKLCH) -> Double {
    shade.chroma - abs(shade.lightness - 0.55) / 2
  }

  private static func lines(for role: ColorRole, in allMatches: [RoleMatches]) -> [String] {
    let found = allMatches.compactMap { matched in
      matched.roles[role].map { (appearance: matched.appearance, match: $0) }
    }
    let isShared = found.count == allMatches.count && Set(found.map(\.match.token)).count == 1
    return (isShared ? [found] : found.map { [$0] }).map { group in
      let colors = group.map { "\($0.match.color)\($0.match.isBlended ? " once blended" : "")" }
      return (isShared ? "" : "\(group[0].appearance.rawValue).")
        + "\(role) ← \(group[0].match.token.withVisibleControls) (\(colors.joined(separator: ", ")))"
    }
  }
}

extension TokenIndex.Entry {
  fileprivate var failure: TokenError? {
    if case .failure(let failure) = token.color { failure } else { nil }
  }
}
