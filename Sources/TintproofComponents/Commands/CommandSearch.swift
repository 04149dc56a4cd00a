/// The lines that a palette shows for a query. They are cached until the query or the text of a
/// command changes.
@MainActor
struct CommandSearch {
  enum Entry {
    case heading(String)
    /// The command at an index, with the characters of its title that match the query.
    case command(Int, matched: [Int])
  }

  private struct SearchableText: Equatable {
    let title: String
    let subtitle: String
    let group: String
  }

  private(set) var lines: [Entry] = []
  private var query: String = ""
  private var words: [SearchableText] = []
  private var folded: [(title: [Unicode.Scalar], rest: [Unicode.Scalar])] = []

  mutating func update(query: String, commands: [Command]) {
    let words = commands.map {
      SearchableText(title: $0.title, subtitle: $0.subtitle, group: $0.group)
    }
    if words != self.words {
      self.words = words
      folded = words.map { ($0.title.searchKey, "\($0.group) \($0.subtitle)".searchKey) }
    } else if query == self.query {
      return
    }
    self.query = query
    let terms = query.searchTerms
    lines = terms.isEmpty ? grouped() : ranked(by: terms)
  }

  /// Lists the commands with no group, and then each group in order of first appearance.
  private func grouped() -> [Entry] {
    let groups = Dictionary(grouping: words.indices) { words[$0].group }
    let ordered = groups.sorted {
      ($0.key.isEmpty ? -1 : $0.value[0]) < ($1.key.isEmpty ? -1 : $1.value[0])
    }
    return ordered.flatMap { name, members -> [Entry] in
      (name.isEmpty ? [] : [.heading(name)]) + members.map { .command($0, matched: []) }
    }
  }

  /// Lists the matches, best first. Each term must be a fuzzy match in the title, or a substring of
  /// the group or subtitle. If two scores are equal, the shorter title comes first.
  private func ranked(by terms: [[Unicode.Scalar]]) -> [Entry] {
    var matcher = FuzzyMatcher()
    let hits = folded.indices.compactMap { index -> (rank: (Int, Int), line: Entry)? in
      var score: Int = 0
      var matched: [Int] = []
      for term in terms {
        if let points = matcher.match(term, in: folded[index].title) {
          score += points
          matched += matcher.positions
        } else if !folded[index].rest.contains(term) {
          return nil
        }
      }
      return ((-score, folded[index].title.count), .command(index, matched: matched))
    }
    return hits.sorted { $0.rank < $1.rank }.map(\.line)
  }
}
