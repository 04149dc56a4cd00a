/// The ``State`` of a lazy stack's rows, which lasts for as long as their elements do.
@MainActor
final class RowStates<ID: Hashable> {
  @MainActor
  final class Entry {
    let row: ViewID
    let id: ID
    let table: StateTable = StateTable()
    var wasDrawn: Bool = false

    init(row: ViewID, id: ID) {
      self.row = row
      self.id = id
    }
  }

  private var entries: [ViewID: Entry] = [:]
  /// Some elements of the last pass. While they stay where they were, none has been deleted.
  private var landmarks: [(index: Int, id: ID)] = []

  func entry(for row: ViewID, id: ID) -> Entry {
    guard let entry = entries[row] else { return Entry(row: row, id: id) }
    // A row that was only measured may not have built all its views, so their state must stay.
    if entry.wasDrawn { entry.table.removeUnused() }
    entry.wasDrawn = false
    return entry
  }

  /// Rows with no state cost no memory.
  func keep(_ built: [Entry], landmarks: [(index: Int, id: ID)]) {
    for entry in built { entries[entry.row] = entry.table.isEmpty ? nil : entry }
    self.landmarks = landmarks
  }

  func removeDeleted(count: Int, id: (Int) -> ID) {
    guard !entries.isEmpty,
      landmarks.contains(where: { $0.index >= count || id($0.index) != $0.id })
    else { return }
    var deleted = Set(entries.values.map(\.id))
    for index in 0..<count where !deleted.isEmpty { deleted.remove(id(index)) }
    entries = entries.filter { !deleted.contains($0.value.id) }
    landmarks = []
  }
}
