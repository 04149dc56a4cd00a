/// Finds what two sequences have in common, with Myers's algorithm ("An O(ND) Difference Algorithm
/// and Its Variations", 1986). Elements are numbers that stand for lines or words.
///
/// The standard library's `difference(from:)` takes quadratic time and memory on unrelated
/// sequences. Here the result is the longest possible for up to `editLimit` edits. Beyond that it
/// is still correct, and the time stays proportional to the length.
struct CommonSubsequence {
  /// An index in each sequence, where the two have the same element.
  struct Match {
    let old: Int
    let new: Int
  }

  /// A stretch between two matches. One of the ranges may be empty.
  struct Change {
    var old: Range<Int>
    var new: Range<Int>
  }

  private static let editLimit: Int = 1024
  /// The limit for each step, once the best result has proved too costly.
  private static let stepLimit: Int = 128

  private let old: [Int]
  private let new: [Int]
  private var matches: [Match] = []

  /// What must change to turn `old` into `new`, in order.
  static func changes<Element: Hashable>(from old: [Element], to new: [Element]) -> [Change] {
    var numbers: [Element: Int] = Dictionary(minimumCapacity: old.count)
    let oldNumbers = old.map { element in
      if let number = numbers[element] { return number }
      numbers[element] = numbers.count
      return numbers.count - 1
    }
    // An element that only one side has can never match, and leaving it out saves an edit.
    var isShared = [Bool](repeating: false, count: numbers.count)
    let newShared: [(index: Int, number: Int)] = new.indices.compactMap { index in
      numbers[new[index]].map { (index, $0) }
    }
    for element in newShared { isShared[element.number] = true }
    let oldShared = old.indices.filter { isShared[oldNumbers[$0]] }

    var search = Self(old: oldShared.map { oldNumbers[$0] }, new: newShared.map(\.number))
    search.run(distinctCount: numbers.count)
    let matches = search.matches.map { Match(old: oldShared[$0.old], new: newShared[$0.new].index) }
    return gaps(between: matches + [Match(old: old.count, new: new.count)])
  }

  private static func gaps(between matches: [Match]) -> [Change] {
    var next = Match(old: 0, new: 0)
    return matches.compactMap { match in
      defer { next = Match(old: match.old + 1, new: match.new + 1) }
      let change = Change(old: next.old..<match.old, new: next.new..<match.new)
      return change.old.isEmpty && change.new.isEmpty ? nil : change
    }
  }

  private mutating func run(distinctCount: Int) {
    var rest = Change(old: old.indices, new: new.indices)
    advance(through: &rest, limit: Self.editLimit)
    if rest.old.isEmpty || rest.new.isEmpty { return }

    // Short steps alone would lose their way in a long insertion, so they go from anchor to anchor.
    matches = []
    var next = Match(old: 0, new: 0)
    for anchor in anchors(distinctCount: distinctCount) + [Match(old: old.count, new: new.count)] {
      rest = Change(old: next.old..<anchor.old, new: next.new..<anchor.new)
      while !rest.old.isEmpty, !rest.new.isEmpty { advance(through: &rest, limit: Self.stepLimit) }
      next = anchor
    }
  }

  /// Makes at most `limit` edits, records the matches of the path that gets furthest, and takes
  /// what that path covers off `area`.
  private mutating func advance(through area: inout Change, limit: Int) {
    let width = area.old.count
    let height = area.new.count
    // For each number of edits, and each number of removals among them: how much of the old
    // sequence the best such path covers, or -1 if it leaves the area.
    var reach: [Int] = []
    func start(edits: Int, removals: Int) -> (x: Int, isRemoval: Bool) {
      guard edits > 0 else { return (0, false) }
      let row = edits * (edits - 1) / 2
      let byAdding = removals < edits ? reach[row + removals] : -1
      let before = removals > 0 ? reach[row + removals - 1] : -1
      return before >= 0 && before >= byAdding ? (before + 1, true) : (byAdding, false)
    }

    var best = (edits: 0, removals: 0, x: 0, y: 0)
    search: for edits in 0...limit {
      for removals in 0...edits {
        var x = start(edits: edits, removals: removals).x
        var y = x + edits - 2 * removals
        guard x >= 0, x <= width, y <= height else {
          reach.append(-1)
          continue
        }
        while x < width, y < height, old[area.old.lowerBound + x] == new[area.new.lowerBound + y] {
          x += 1
          y += 1
        }
        reach.append(x)
        if x + y > best.x + best.y { best = (edits, removals, x, y) }
        if x == width, y == height { break search }
      }
    }

    var found: [Match] = []
    var removals = best.removals
    for edits in (0...best.edits).reversed() {
      let from = start(edits: edits, removals: removals)
      for x in (from.x..<reach[edits * (edits + 1) / 2 + removals]).reversed() {
        let y = x + edits - 2 * removals
        found.append(Match(old: area.old.lowerBound + x, new: area.new.lowerBound + y))
      }
      if from.isRemoval { removals -= 1 }
    }
    matches += found.reversed()
    area = Change(old: area.old.dropFirst(best.x), new: area.new.dropFirst(best.y))
  }

  /// The longest chain of elements that come once in each sequence, as in patience diff.
  private func anchors(distinctCount: Int) -> [Match] {
    var counts = [Int](repeating: 0, count: distinctCount)
    var newIndexes = counts
    for element in old { counts[element] += 1 }
    for (index, element) in new.enumerated() {
      counts[element] += 1
      newIndexes[element] = index
    }
    let unique = old.indices.filter { counts[old[$0]] == 2 }
      .map { Match(old: $0, new: newIndexes[old[$0]]) }

    // `ends[n]` is the match that ends a chain of n + 1 soonest.
    var ends: [Int] = []
    var previous: [Int?] = []
    for (index, match) in unique.enumerated() {
      var places = ends.indices
      while !places.isEmpty {
        let middle = places.lowerBound + places.count / 2
        places = unique[ends[middle]].new < match.new ? places[(middle + 1)...] : places[..<middle]
      }
      let place = places.lowerBound
      previous.append(place > 0 ? ends[place - 1] : nil)
      if place == ends.count { ends.append(index) } else { ends[place] = index }
    }
    guard let last = ends.last else { return [] }
    return sequence(first: last) { previous[$0] }.map { unique[$0] }.reversed()
  }
}
