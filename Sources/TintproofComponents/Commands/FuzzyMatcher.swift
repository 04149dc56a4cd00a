/// Finds the best match of some letters as a subsequence of a text. It reuses its memory from one
/// text to the next, so that a long list is searched without allocating.
struct FuzzyMatcher {
  /// A match of the first few letters.
  private struct Step {
    /// The offset after its last letter.
    let end: Int
    let score: Int
    /// The index in `steps` of the match that has one letter fewer.
    let previous: Int
  }

  private static let wordStartBonus: Int = 8
  private static let runBonus: Int = 9
  private static let textStartBonus: Int = 2

  /// The empty match, and then for each letter the best match that ends at each of its places.
  private var steps: [Step] = []
  private var best: Int = 0

  /// Where the letters of the last successful match were found, in characters.
  var positions: [Int] {
    sequence(first: best) { steps[$0].previous }.prefix { $0 > 0 }.map { steps[$0].end - 1 }
      .reversed()
  }

  /// Returns a score, which is higher for letters that start words or follow each other, or `nil`
  /// unless `text` has all the letters in order. Both arguments must be search keys.
  mutating func match(_ letters: [Unicode.Scalar], in text: [Unicode.Scalar]) -> Int? {
    steps.removeAll(keepingCapacity: true)
    steps.append(Step(end: 0, score: 0, previous: 0))
    best = 0
    var latest = steps.indices
    for letter in letters {
      extend(latest, with: letter, in: text)
      latest = latest.upperBound..<steps.count
      if latest.isEmpty { return nil }
    }
    best = latest.max { steps[$0].score < steps[$1].score } ?? 0
    return steps[best].score
  }

  private mutating func extend(
    _ earlier: Range<Int>, with letter: Unicode.Scalar, in text: [Unicode.Scalar]
  ) {
    var leader = earlier.lowerBound
    var next = earlier.lowerBound
    for place in steps[leader].end..<text.count where text[place] == letter {
      while next < earlier.upperBound && steps[next].end <= place {
        if steps[next].score > steps[leader].score { leader = next }
        next += 1
      }
      let jump = step(from: leader, to: place, in: text)
      let run = step(from: next - 1, to: place, in: text)
      steps.append(run.score > jump.score ? run : jump)
    }
  }

  private func step(from previous: Int, to place: Int, in text: [Unicode.Scalar]) -> Step {
    let bonus =
      switch place {
      case 0: Self.wordStartBonus + Self.textStartBonus
      case steps[previous].end: Self.runBonus
      default: text[place - 1].isPartOfWord ? 0 : Self.wordStartBonus
      }
    return Step(end: place + 1, score: steps[previous].score + bonus, previous: previous)
  }
}

extension String {
  /// One scalar for each character, without case or accents.
  var searchKey: [Unicode.Scalar] {
    // Splitting into characters is slow, and in printable ASCII each byte is one.
    guard utf8.allSatisfy({ (0x20..<0x7f).contains($0) }) else { return map(\.folded) }
    return lowercased().utf8.map { Unicode.Scalar($0) }
  }

  /// The search key of each word.
  var searchTerms: [[Unicode.Scalar]] {
    split(whereSeparator: \.isWhitespace).map { String($0).searchKey }
  }
}

extension Unicode.Scalar {
  /// Whether this scalar of a search key is a letter or a digit.
  fileprivate var isPartOfWord: Bool {
    guard isASCII else { return Character(self).isLetter || Character(self).isNumber }
    return ("a"..."z").contains(self) || ("0"..."9").contains(self)
  }
}
