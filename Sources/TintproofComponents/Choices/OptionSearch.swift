/// The options that match a query, best first. It ranks them as a command palette does, and only
/// when the query or the options change.
@MainActor
final class OptionSearch<Value: Equatable> {
  private var values: [Value] = []
  private var query: String = ""
  private var terms: [[Unicode.Scalar]] = []
  /// The search key of each title. They are made when the first letter is typed.
  private var keys: [[Unicode.Scalar]]?
  /// The indexes of the options that match, in the order of the list, or `nil` with no query.
  private var matches: [Int]?
  /// The same indexes, best first.
  private var ranked: [Int] = []
  private var matcher: FuzzyMatcher = FuzzyMatcher()

  /// The row that Enter acts on.
  var highlight: Int

  init(highlight: Int) {
    self.highlight = highlight
  }

  var count: Int { matches?.count ?? values.count }

  /// The highlighted row, or `nil` if nothing matches.
  var selected: Int? { count > 0 ? min(highlight, count - 1) : nil }

  /// The indexes of all the options that match.
  var options: [Int] { matches ?? Array(values.indices) }

  /// The index of a row's option, and the characters of its title that match.
  subscript(row: Int) -> (option: Int, matched: [Int]) {
    guard matches != nil, let key = keys?[ranked[row]] else { return (row, []) }
    let matched = terms.flatMap { matcher.match($0, in: key) == nil ? [] : matcher.positions }
    return (ranked[row], matched)
  }

  func update(query: String, values: [Value], title: (Value) -> String) {
    let isStale = values != self.values
    // Arrays that share their storage are compared at once.
    self.values = values
    guard isStale || query != self.query else { return }
    if isStale { keys = nil }
    if query != self.query { highlight = 0 }
    // A longer query can only match options that the shorter one did.
    if isStale || !query.hasPrefix(self.query) { matches = nil }
    self.query = query
    terms = query.searchTerms
    guard !terms.isEmpty else { return }
    let keys = self.keys ?? values.map { title($0).searchKey }
    self.keys = keys
    rank(options, by: keys)
  }

  /// If two scores are equal, the shorter title comes first.
  private func rank(_ candidates: [Int], by keys: [[Unicode.Scalar]]) {
    var matcher = FuzzyMatcher()
    let hits = candidates.compactMap { [terms] option -> (option: Int, rank: (Int, Int))? in
      var score = 0
      for term in terms {
        guard let points = matcher.match(term, in: keys[option]) else { return nil }
        score += points
      }
      return (option, (-score, keys[option].count))
    }
    matches = hits.map(\.option)
    ranked = hits.sorted { $0.rank < $1.rank }.map(\.option)
  }
}
