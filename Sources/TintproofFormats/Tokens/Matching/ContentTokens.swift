import Tintproof

/// A set's own colours for the terminal, for code and for charts, in one mode.
struct ContentTokens {
  typealias Match = RoleMatches.Match

  private static let ansiNames: [String] = [
    "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white",
  ]
  /// The words for each kind of code, best first.
  private static let syntaxWords: [(role: ColorRole, words: [String])] = [
    (.syntaxKeyword, ["keyword"]), (.syntaxString, ["string"]),
    (.syntaxNumber, ["number", "numeric", "constant", "literal"]), (.syntaxComment, ["comment"]),
    (.syntaxFunction, ["function", "func", "method", "def", "entity"]),
    (.syntaxType, ["type", "class"]), (.syntaxProperty, ["property", "attribute", "attr"]),
    (.syntaxOperator, ["operator", "punctuation"]),
  ]
  /// Words for a chart's colours that show an amount, and so do not tell series apart.
  private static let scaleWords: Set<String> = ["sequential", "diverging", "divergent", "heatmap"]

  /// The 16 terminal colours, or none.
  private(set) var ansi: [Match] = []
  /// The syntax and chart roles.
  private(set) var roles: [ColorRole: Match] = [:]
  private(set) var notes: [String] = []
  private let page: Color

  init(_ entries: [TokenIndex.Entry], over page: Color) {
    self.page = page
    let others: Concepts = [.background, .surface, .border, .state, .inverse, .disabled, .on]
    let marks = entries.filter {
      $0.meaning.concepts.overlaps([.terminal, .syntax, .chart])
        && !$0.meaning.concepts.overlaps(others)
    }
    // A token for this mode is better than a common one.
    let ordered = marks.filter { $0.appearance != nil } + marks.filter { $0.appearance == nil }
    findANSI(in: ordered.filter { $0.meaning.concepts.contains(.terminal) })
    findSyntax(in: ordered.filter { $0.meaning.concepts.contains(.syntax) })
    findSeries(in: ordered.filter { $0.meaning.concepts.contains(.chart) })
  }

  private func match(_ entry: TokenIndex.Entry) -> Match? {
    guard case .success(let color) = entry.token.color else { return nil }
    return Match(token: entry.name, color: color.blended(over: page), isBlended: color.alpha < 1)
  }

  private mutating func findANSI(in entries: [TokenIndex.Entry]) {
    var slots: [Int: Match] = [:]
    for entry in entries.sorted(by: { $0.words.count < $1.words.count }) {
      guard let slot = Self.ansiSlot(of: entry), slots[slot] == nil else { continue }
      slots[slot] = match(entry)
    }
    guard !slots.isEmpty else { return }
    let missing = Self.ansiNames.indices.filter { slots[$0] == nil }.map { Self.ansiNames[$0] }
    guard missing.isEmpty else {
      return notes.append(
        "the ANSI colours were left out, as they lack \(missing.joined(separator: ", "))")
    }
    ansi = (0..<ANSIColors.count).compactMap { slots[$0] ?? slots[$0 - 8] }
    if slots.count < ansi.count {
      notes.append("bright ANSI colours that have no token repeat the normal ones")
    }
  }

  private static func ansiSlot(of entry: TokenIndex.Entry) -> Int? {
    let words = entry.words.map { $0.text == "purple" ? "magenta" : $0.text }
    guard let hue = ansiNames.firstIndex(where: words.contains) else {
      guard entry.meaning.concepts == .terminal else { return nil }
      return entry.meaning.step.flatMap { $0 < ANSIColors.count ? $0 : nil }
    }
    guard entry.meaning.step == nil, !entry.meaning.concepts.contains(.subtle) else { return nil }
    return words.contains(where: ["bright", "light", "intense"].contains) ? hue + 8 : hue
  }

  private mutating func findSyntax(in entries: [TokenIndex.Entry]) {
    for (role, words) in Self.syntaxWords {
      let named = words.lazy.compactMap { word in
        entries.filter { $0.words.contains { $0.text == word || $0.text == word + "s" } }
          .min { $0.words.count < $1.words.count }
      }
      roles[role] = named.compactMap(match).first
    }
  }

  /// Takes the longest run of tokens that differ only in a number that counts up from 0 or 1.
  private mutating func findSeries(in entries: [TokenIndex.Entry]) {
    var names: [[String]] = []
    var runs: [[String]: [Int: Match]] = [:]
    for entry in entries where !entry.meaning.concepts.overlaps([.hue, .gray, .text]) {
      let name = entry.words.filter { $0.number == nil }.map(\.text)
      guard let step = entry.meaning.step, !name.contains(where: Self.scaleWords.contains) else {
        continue
      }
      if runs[name] == nil { names.append(name) }
      if runs[name]?[step] == nil { runs[name, default: [:]][step] = match(entry) }
    }
    let charts = ColorRole.builtIn.filter { $0.group == .charts }
    let series = names.compactMap { runs[$0] }.map { run in
      let first = run[0] == nil ? 1 : 0
      return (first..<first + charts.count).prefix { run[$0] != nil }.compactMap { run[$0] }
    }
    guard let longest = series.max(by: { $0.count < $1.count }), longest.count > 1 else { return }
    for (role, match) in zip(charts, longest) { roles[role] = match }
  }
}
