/// An id that stays unique when an app gives the same id to several elements.
struct NumberedID<ID: Hashable>: Hashable {
  let id: ID
  /// How many elements with the same id came before this one.
  let occurrence: Int
}

/// Numbers ids in the order in which they are drawn.
struct IDCounter<ID: Hashable> {
  private var counts: [ID: Int] = [:]

  mutating func number(_ id: ID) -> NumberedID<ID> {
    // Nearly every id is new, so this hashes it once.
    guard let earlier = counts.updateValue(1, forKey: id) else {
      return NumberedID(id: id, occurrence: 0)
    }
    counts[id] = earlier + 1
    return NumberedID(id: id, occurrence: earlier)
  }
}

extension Array where Element: Equatable {
  /// The index of `element`. If it occurs several times, `preferred` says which one is meant.
  func index(of element: Element?, preferring preferred: Int) -> Int? {
    guard let element else { return nil }
    if indices.contains(preferred), self[preferred] == element { return preferred }
    return firstIndex(of: element)
  }
}
