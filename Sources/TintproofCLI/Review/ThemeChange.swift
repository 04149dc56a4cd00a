import Tintproof

/// What happened to one theme, or why that is not known.
struct ThemeChange: Sendable {
  enum Kind: String, Sendable {
    case unchanged, changed, added, deleted, renamed
    /// Its own file is the same, and one that it extends is not.
    case inherited
    /// One of its versions did not load, or it is not a theme.
    case unread
    /// It loads now, and did not before.
    case repaired
  }

  let path: String
  let kind: Kind
  /// The earlier path of a renamed theme, or the file that a change was inherited from.
  var source: String?
  /// Nil unless both versions loaded.
  var comparison: ThemeComparison?
  /// The theme, if it loads and has no earlier version that does.
  var added: Theme?
  var findings: [Finding] = []

  var tokens: [ThemeDiff.TokenChange] { comparison?.tokens ?? [] }
  var pairs: [ThemeDiff.PairChange] { comparison?.pairs ?? [] }

  /// Whether a pair now fails, or there is an error.
  var breaks: Bool {
    pairs.contains(where: \.isBroken) || findings.contains { $0.severity == .error }
  }

  var mayLookDifferent: Bool { !tokens.isEmpty || added != nil }

  /// Whether a report has anything to say about it.
  var isNews: Bool { kind != .unchanged || !findings.isEmpty }

  /// What happened to its file, in a few words.
  var history: String {
    switch kind {
    case .renamed: "renamed from \(source ?? "")"
    case .inherited: "inherits a change" + (source.map { " from \($0)" } ?? "")
    case .unread: "not compared"
    case .unchanged, .changed, .added, .deleted, .repaired: kind.rawValue
    }
  }

  /// The numbers of tokens, pairs and findings.
  var counts: [String] {
    let findingCounts = Finding.Severity.allCases.compactMap { severity in
      let count = findings.count { $0.severity == severity }
      return count == 0 ? nil : String.count(count, severity.rawValue)
    }
    let failing = comparison?.stillFailingCount ?? 0
    return tokenCounts + (failing == 0 ? [] : ["\(String.count(failing, "pair")) still failing"])
      + findingCounts
  }

  private var tokenCounts: [String] {
    guard comparison != nil else { return [] }
    guard !tokens.isEmpty else { return ["no token changed"] }
    let computed = tokens.count(where: \.isComputed)
    return [
      "\(String.count(tokens.count - computed, "token")) changed"
        + (computed == 0 ? "" : " and \(computed) followed"),
      "\(String.count(pairs.count, "pair")) worse, \(pairs.count(where: \.isBroken)) newly failing",
    ]
  }
}
