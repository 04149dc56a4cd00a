/// Finds a row by the first letters of its title, as they are typed.
struct TypeAhead {
  private var typed: [Unicode.Scalar] = []
  private var lastTime: Duration = .zero

  /// Whether a letter typed now continues the prefix. A pause of one second starts a new prefix.
  func isActive(at time: Duration) -> Bool { !typed.isEmpty && time - lastTime < .seconds(1) }

  /// Adds a letter, and returns the row to go to. Repeating one letter cycles through the rows that
  /// start with it.
  mutating func find(
    _ character: Character, at time: Duration, in titles: [String], from current: Int?
  ) -> Int? {
    let letter = character.folded
    typed = (isActive(at: time) ? typed : []) + [letter]
    lastTime = time
    func first(startingWith prefix: [Unicode.Scalar], from start: Int) -> Int? {
      titles.indices.lazy.map { ($0 + start) % titles.count }
        .first { titles[$0].lazy.map(\.folded).starts(with: prefix) }
    }
    if typed.count > 1, let row = first(startingWith: typed, from: current ?? 0) { return row }
    guard typed.allSatisfy({ $0 == letter }) else { return nil }
    return first(startingWith: [letter], from: (current ?? -1) + 1)
  }
}
