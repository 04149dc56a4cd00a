import Tintproof

/// Says what was matched and what was not.
enum MatchReport {
  /// A line for each role and token, then the roles and the tokens that are left.
  static func notes(for sides: [RoleMatches], tokens: [TokenIndex.Entry], origin: String)
    -> [String]
  {
    var notes = ColorRole.builtIn.flatMap { lines(for: $0, in: sides) }
    let open = sides.map { side in
      ColorRole.builtIn.filter { $0.source == nil && side.roles[$0] == nil }.map(\.name)
    }
    let isSame = Set(open).count == 1
    for (side, roles) in zip(sides, open).prefix(isSame ? 1 : 2) where !roles.isEmpty {
      notes.append(
        "not matched\(isSame ? "" : " in \(side.side.rawValue)"), so made from \(origin): "
          + roles.joined(separator: ", "))
    }
    var seen = Set(sides.flatMap { $0.roles.values.map(\.token) })
    let unused = tokens.filter { seen.insert($0.name).inserted }
    if !unused.isEmpty {
      notes.append(
        "colours not used: \(unused.map(\.name).listed(atMost: 4)); --map ROLE=TOKEN uses one")
    }
    let faults = unused.compactMap { entry in entry.fault.map { (entry.name, $0.message) } }
    notes += faults.prefix(3).map { "\($0.quotedForMessage) cannot be read: \($1)" }
    if faults.count > 3 { notes.append("\(faults.count - 3) more colours cannot be read") }
    return notes
  }

  /// The refusal of tokens in which no name says what a colour is for.
  static func refusal(of tokens: [TokenIndex.Entry]) -> ImportError {
    if let fault = tokens.lazy.compactMap(\.fault).first { return fault.error }
    let colors = tokens.compactMap { entry in (try? entry.color()).map { (entry.name, $0.opaque) } }
    // The most colourful shade of each family that could fill a button.
    let hasHues = colors.contains { $1.oklch.chroma >= 0.05 }
    var families: Set<String> = []
    let vivid = colors.map { (name: $0, color: $1, shade: $1.oklch) }
      .filter { !$0.name.words.contains("hover") && ($0.shade.chroma >= 0.05 || !hasHues) }
      .sorted { merit($0.shade) > merit($1.shade) }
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

  private static func merit(_ shade: OKLCH) -> Double {
    shade.chroma - abs(shade.lightness - 0.55) / 2
  }

  private static func lines(for role: ColorRole, in sides: [RoleMatches]) -> [String] {
    let found = sides.compactMap { side in side.roles[role].map { (side: side.side, match: $0) } }
    let isShared = found.count == sides.count && Set(found.map(\.match.token)).count == 1
    return (isShared ? [found] : found.map { [$0] }).map { group in
      let colors = group.map { "\($0.match.color)\($0.match.isBlended ? " once blended" : "")" }
      return (isShared ? "" : "\(group[0].side.rawValue).")
        + "\(role) ← \(group[0].match.token.withVisibleControls) (\(colors.joined(separator: ", ")))"
    }
  }
}

extension TokenIndex.Entry {
  fileprivate var fault: TokenFault? {
    if case .failure(let fault) = token.color { fault } else { nil }
  }
}
