/// The lines that a palette shows for a query. They are worked out again only when that changes,
/// or the commands' words do.
@MainActor
struct CommandSearch {
  enum Line {
    case heading(String)
    /// The command at an index, with the characters of its title that the query found.
    case command(Int, matched: [Int])
  }

  private struct Words: Equatable {
    let title: String
    let subtitle: String
    let group: String
  }

  private(set) var lines: [Line] = []
  private var query: String = ""
  private var words: [Words] = []
  private var folded: [(title: [Unicode.Scalar], rest: [Unicode.Scalar])] = []

  mutating func update(query: String, commands: [Command]) {
    let words = commands.map { Words(title: $0.title, subtitle: $0.subtitle, group: $0.group) }
    if words != self.words {
      self.words = words
      folded = words.map { ($0.title.map(\.folded), "\($0.group) \($0.subtitle)".map(\.folded)) }
    } else if query == self.query {
      return
    }
    self.query = query
    let terms = query.split(whereSeparator: \.isWhitespace).map { $0.map(\.folded) }
    lines = terms.isEmpty ? grouped() : ranked(by: terms)
  }

  /// Commands with no group, then each group in the order in which it first comes.
  private func grouped() -> [Line] {
    let groups = Dictionary(grouping: words.indices) { words[$0].group }
    let ordered = groups.sorted {
      ($0.key.isEmpty ? -1 : $0.value[0]) < ($1.key.isEmpty ? -1 : $1.value[0])
    }
    return ordered.flatMap { name, members -> [Line] in
      (name.isEmpty ? [] : [.heading(name)]) + members.map { .command($0, matched: []) }
    }
  }

  /// Each term must be in the title, or else whole in the group or subtitle. Of two titles that
  /// match as well, the shorter is nearer to what was typed.
  private func ranked(by terms: [[Unicode.Scalar]]) -> [Line] {
    let hits = folded.indices.compactMap { index -> (rank: (Int, Int), line: Line)? in
      var (score, matched): (Int, [Int]) = (0, [])
      for term in terms {
        if let match = FuzzyMatch(term, in: folded[index].title) {
          score += match.score
          matched += match.positions
        } else if !folded[index].rest.contains(term) {
          return nil
        }
      }
      return ((-score, folded[index].title.count), .command(index, matched: matched))
    }
    return hits.sorted { $0.rank < $1.rank }.map(\.line)
  }
}
