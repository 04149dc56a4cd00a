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
      folded = words.map { ($0.title.map(\.folded), "\($0.group) \($0.subtitle)".map(\.folded)) }
    } else if query == self.query {
      return
    }
    self.query = query
    let terms = query.split(whereSeparator: \.isWhitespace).map { $0.map(\.folded) }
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
    let hits = folded.indices.compactMap { index -> (rank: (Int, Int), line: Entry)? in
      var score: Int = 0
      var matched: [Int] = []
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

/// The best match of some letters as a subsequence of a text.
private struct FuzzyMatch {
  /// Higher for letters that start words or follow each other.
  private(set) var score: Int = 0
  /// Where each letter was found, in characters.
  private(set) var positions: [Int] = []

  private static let wordStartBonus: Int = 8
  private static let runBonus: Int = 9
  private static let textStartBonus: Int = 2

  /// Returns `nil` unless `text` has all the letters in order. Both arguments must be folded.
  init?(_ letters: [Unicode.Scalar], in text: [Unicode.Scalar]) {
    // For each position in the text, in order, the best match of the letters so far that ends
    // there.
    var candidates = [FuzzyMatch()]
    for letter in letters {
      let earlier = candidates
      candidates = []
      var best: FuzzyMatch? = nil
      var next: Int = 0
      for place in earlier[0].end..<text.count where text[place] == letter {
        while next < earlier.count && earlier[next].end <= place {
          if earlier[next].score > best?.score ?? -1 { best = earlier[next] }
          next += 1
        }
        guard let jump = best?.adding(place, in: text) else { continue }
        let run = earlier[next - 1].adding(place, in: text)
        candidates.append(run.score > jump.score ? run : jump)
      }
      if candidates.isEmpty { return nil }
    }
    self = candidates.max { $0.score < $1.score } ?? FuzzyMatch()
  }

  private init() {}

  private var end: Int { (positions.last ?? -1) + 1 }

  private func adding(_ place: Int, in text: [Unicode.Scalar]) -> FuzzyMatch {
    var match = self
    match.positions.append(place)
    if place == 0 {
      match.score += Self.wordStartBonus + Self.textStartBonus
    } else if place == end {
      match.score += Self.runBonus
    } else if !Character(text[place - 1]).isLetter && !Character(text[place - 1]).isNumber {
      match.score += Self.wordStartBonus
    }
    return match
  }
}
