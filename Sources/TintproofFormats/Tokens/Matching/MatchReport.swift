import Tintproof

/// What became of a set of tokens: the roles that were matched, those that were invented, and the
/// kinds of token that were left out.
package struct MatchReport: Hashable, Sendable {
  /// A role, or a group of roles, and the token that gave it.
  package struct Row: Hashable, Sendable {
    package let title: String
    /// For a group, this is the first of its tokens.
    package let token: String
    /// A mode that is absent has another token, or none.
    package var colors: [Appearance: [Color]]
    package var isBlended: Bool
  }

  /// Roles that had no token.
  package struct Invented: Hashable, Sendable {
    /// The mode, unless it is all of them.
    package let appearance: Appearance?
    /// It is empty if the whole mode was invented.
    fileprivate let roles: [ColorRole]

    package var summary: String {
      let names = roles.map(\.name).joined(separator: ", ")
      guard let mode = appearance?.rawValue else { return names }
      return roles.isEmpty ? "all of \(mode) mode" : "in \(mode) mode: \(names)"
    }
  }

  /// Tokens of one kind that no role took.
  package struct Kind: Hashable, Sendable {
    package let title: String
    package var names: [String] = []
  }

  /// The modes in which something was matched.
  package let appearances: [Appearance]
  package private(set) var rows: [Row] = []
  package private(set) var invented: [Invented] = []
  /// The colour that the invented roles were made from, in words.
  package let origin: String
  package internal(set) var leftOut: [Kind] = []

  init(
    _ modes: [(matches: RoleMatches, content: ContentTokens)], unused: [TokenIndex.Entry],
    origin: String
  ) {
    let derived = modes.filter { $0.roles.isEmpty && $1.roles.isEmpty && $1.ansi.isEmpty }
      .map(\.matches.appearance)
    appearances = modes.map(\.matches.appearance).filter { !derived.contains($0) }
    self.origin = origin
    for role in ColorRole.builtIn {
      for (mode, _) in modes { add(role.name, [mode.roles[role]], in: mode.appearance) }
    }
    for (title, group) in [("syntax", ColorRole.Group.syntax), ("chart", .charts)] {
      let roles = ColorRole.builtIn.filter { $0.group == group }
      for (mode, content) in modes {
        add(
          title, roles.map { mode.roles[$0] == nil ? content.roles[$0] : nil }, in: mode.appearance)
      }
    }
    for (mode, content) in modes { add("ansi", content.ansi, in: mode.appearance) }
    let open = modes.map(\.matches).filter { appearances.contains($0.appearance) }.map { mode in
      ColorRole.core.filter { $0.source == nil && mode.roles[$0] == nil }
    }
    let common = open.first?.filter { role in open.allSatisfy { $0.contains(role) } } ?? []
    invented = [Invented(appearance: nil, roles: common)]
    for (appearance, roles) in zip(appearances, open) {
      invented.append(
        Invented(appearance: appearance, roles: roles.filter { !common.contains($0) }))
    }
    invented.removeAll(where: \.roles.isEmpty)
    invented += derived.map { Invented(appearance: $0, roles: []) }
    leftOut = Kind.counting(unused.map { (Self.kind(of: $0), $0.name) })
  }

  /// The report as sentences.
  var notes: [String] {
    let matched = rows.map { row in
      let modes = appearances.filter { row.colors[$0] != nil }
      let colors = modes.flatMap { row.colors[$0] ?? [] }.map(\.description)
      let isShared = modes.count == appearances.count && !invented.contains(where: \.roles.isEmpty)
      return (isShared ? "" : "\(modes[0].rawValue).")
        + "\(row.title) ← \(row.token) (\(colors.joined(separator: ", "))\(row.isBlended ? " once blended" : ""))"
    }
    let made = invented.map { "not matched, so made from \(origin): \($0.summary)" }
    return matched + made
      + leftOut.map {
        "left out \($0.title): \($0.names.count), such as \($0.names[0].quotedForMessage)"
      }
  }

  private mutating func add(
    _ title: String, _ matches: [RoleMatches.Match?], in appearance: Appearance
  ) {
    let found = matches.compactMap(\.self)
    guard let token = found.first?.token else { return }
    if rows.last?.title != title || rows.last?.token != token {
      rows.append(Row(title: title, token: token, colors: [:], isBlended: false))
    }
    rows[rows.count - 1].colors[appearance] = found.map(\.color)
    if found.contains(where: \.isBlended) { rows[rows.count - 1].isBlended = true }
  }

  private static func kind(of entry: TokenIndex.Entry) -> String {
    let concepts = entry.meaning.concepts
    if case .failure = entry.token.color { return "unreadable colours" }
    if concepts.overlaps([.terminal, .syntax, .chart]) { return "code and chart colours" }
    if concepts.overlaps([.state, .disabled]) { return "state colours" }
    if concepts.overlaps([.component, .button, .input]) { return "component colours" }
    if !concepts.overlaps(.parts), entry.meaning.step != nil || concepts.overlaps([.hue, .gray]) {
      return "palette colours"
    }
    return concepts.contains(.unknown) ? "other colours" : "variants of roles"
  }
}

extension MatchReport.Kind {
  /// Counts tokens by kind. The most common kind is first.
  static func counting(_ tokens: [(kind: String, name: String)]) -> [Self] {
    var kinds: [String: Self] = [:]
    for (kind, name) in tokens {
      kinds[kind, default: Self(title: kind)].names.append(name)
    }
    return kinds.values.sorted { ($1.names.count, $0.title) < ($0.names.count, $1.title) }
  }
}

extension MergedTokens {
  /// The tokens that are not colours, by kind.
  var otherKinds: [MatchReport.Kind] {
    var tokens: [(kind: String, name: String)] = []
    root.forEachNode { path, node, type in
      guard node.token != nil, let type = type?.lowercased(), !type.hasPrefix("colo") else {
        return
      }
      let kind = Self.kinds.first { $0.stems.contains { type.contains($0) } }?.title
      tokens.append((kind ?? "other values", path.dotted))
    }
    return MatchReport.Kind.counting(tokens)
  }

  /// Parts of the names of types, in DTCG and Tokens Studio.
  private static let kinds: [(title: String, stems: [String])] = [
    ("typography", ["font", "typo", "text", "letter", "lineheight", "paragraph"]),
    ("sizes and spacing", ["dimension", "spac", "siz", "radius", "width"]),
    ("shadows", ["shadow"]), ("gradients", ["gradient"]), ("borders", ["border", "stroke"]),
    ("motion", ["duration", "bezier", "transition"]),
  ]
}
