/// The best way to find some letters, in order, in a text.
struct FuzzyMatch {
  /// Higher for letters that start words or follow each other.
  private(set) var score: Int = 0
  /// Where each letter was found, in characters.
  private(set) var positions: [Int] = []

  private static let wordStartBonus: Int = 8
  private static let runBonus: Int = 9
  private static let textStartBonus: Int = 2

  /// Both arguments are folded. There is no match unless every letter is there.
  init?(_ letters: [Unicode.Scalar], in text: [Unicode.Scalar]) {
    // The best match of the letters so far that ends at each place, in order of place.
    var candidates = [FuzzyMatch()]
    for letter in letters {
      let earlier = candidates
      candidates = []
      var (best, next): (FuzzyMatch?, Int) = (nil, 0)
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
