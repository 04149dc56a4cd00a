/// The elements of a ``ForEach`` in one pass, each built when it is first asked for.
@MainActor
final class LazyRows<ID: Hashable> {
  let count: Int
  let id: (Int) -> ID

  private let content: (Int, _Scope) -> Subview
  private let scope: _Scope
  private let states: RowStates<ID>
  private var built: [Int: (subview: Subview, entry: RowStates<ID>.Entry)] = [:]
  private var taken: Set<ViewID> = []

  /// A row as it was known in an earlier pass. Its index may have changed since.
  struct Bookmark {
    let index: Int
    let id: ID
    let count: Int
  }

  init(
    count: Int, in scope: _Scope, id: @escaping (Int) -> ID,
    content: @escaping (Int, _Scope) -> Subview
  ) {
    self.count = count
    self.id = id
    self.content = content
    var inner = scope
    inner.arrangement.isLazy = false
    inner.stacksLists = false
    self.scope = inner
    states = scope.viewStates.object(for: scope.id) { RowStates() }
    states.removeDeleted(count: count, id: id)
  }

  subscript(index: Int) -> Subview {
    if let row = built[index] { return row.subview }
    let id = id(index)
    var own = scope.child(for: id)
    if !taken.insert(own.id).inserted { own = own.child(ReservedPosition.repeatedID).child(index) }
    let entry = states.entry(for: own.id, id: id)
    own.environment.rowStates = entry.table
    let subview = content(index, own)
    built[index] = (subview, entry)
    return subview
  }

  /// Keeps the state of the rows that were built, of which `drawn` were drawn.
  func keepStates(drawn: [Int]) {
    for index in drawn { built[index]?.entry.wasDrawn = true }
    states.keep(
      built.values.map(\.entry), landmarks: ([0, count - 1] + drawn).map { ($0, id($0)) })
  }

  func bookmark(at index: Int) -> Bookmark { Bookmark(index: index, id: id(index), count: count) }

  func index(of bookmark: Bookmark) -> Int? {
    // Rows are mostly added at one end, which moves the others by all of that number or by none.
    let guesses = [bookmark.index, bookmark.index + count - bookmark.count]
    return guesses.first { (0..<count).contains($0) && id($0) == bookmark.id }
      ?? index(of: bookmark.id, near: bookmark.index)
  }

  /// Searches outwards from `start`, and builds no row.
  func index(of sought: ID, near start: Int) -> Int? {
    var after = min(start, count - 1)
    var before = after - 1
    if id(count - 1) == sought { return count - 1 }
    while before >= 0 || after < count {
      if after < count && id(after) == sought { return after }
      if before >= 0 && id(before) == sought { return before }
      after += 1
      before -= 1
    }
    return nil
  }
}
