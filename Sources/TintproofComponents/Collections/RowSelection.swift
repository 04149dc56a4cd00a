import TintproofViews

/// Keeps track of where the selected row of a list, table, tree or tab bar is.
///
/// - It tries the last known position first. So a frame needs no search, and rows with equal ids
///   can each be selected.
/// - When the selected row is removed, it selects a neighbour and updates the binding.
/// - It leaves the binding alone if there are no rows, or if the selected id was not among the rows
///   of the last frame. The data may still be loading.
@MainActor
final class RowSelection<ID: Equatable> {
  /// Where the selected row was last seen.
  var lastPosition: Int = 0

  /// The selected row of the last frame, and the rows next to it.
  private var lastSeen: Neighborhood?
  /// The last search that failed. It is not repeated until the number of rows changes.
  private var missing: Search?

  // Generic code looks up the type of a tuple each time that it makes one, so these are structs.
  private struct Neighborhood {
    let id: ID
    let previous: ID?
    let next: ID?
  }

  private struct Search: Equatable {
    let id: ID
    let count: Int
  }

  /// Whether the selected id was not found. If so, call ``noticeRow(_:at:in:)`` for each drawn row.
  var isMissing: Bool { missing != nil }

  /// Returns the position of the selected row. Call this once in each frame.
  ///
  /// - Parameter replacement: The row to select if the selected one was removed, or `nil` to use
  ///   its neighbour.
  func position(
    of selection: Binding<ID?>, count: Int, idAt: (Int) -> ID,
    isSelectable: (Int) -> Bool = { _ in true }, replacement: () -> Int? = { nil },
    in context: ViewContext
  ) -> Int? {
    let seen = lastSeen.take()
    guard let wanted = selection.wrappedValue else { return nil }
    if let position = find(wanted, count: count, idAt: idAt) {
      remember(position, count: count, idAt: idAt)
      return position
    }
    guard let seen, seen.id == wanted, count > 0 else { return nil }
    let gap =
      replacement() ?? seen.next.flatMap { search(for: $0, count: count, idAt: idAt) }
      ?? seen.previous.flatMap { search(for: $0, count: count, idAt: idAt) }.map { $0 + 1 }
      ?? lastPosition
    guard
      let neighbor = (min(gap, count)..<count).first(where: isSelectable)
        ?? (0..<min(gap, count)).last(where: isSelectable)
    else { return nil }
    remember(neighbor, count: count, idAt: idAt)
    // The app may choose another row in its own `onChange`, which runs first.
    context.afterDrawing { [id = idAt(neighbor)] in
      if selection.wrappedValue == wanted { selection.wrappedValue = id }
    }
    return neighbor
  }

  /// Makes the next frame search again. Call this when the rows are known to have changed.
  func invalidate() { missing = nil }

  /// Finds a missing row that has come back although the number of rows is the same.
  func noticeRow(_ id: ID, at position: Int, in context: ViewContext) {
    guard missing?.id == id else { return }
    lastPosition = position
    missing = nil
    context.afterDrawing {}
  }

  private func find(_ id: ID, count: Int, idAt: (Int) -> ID) -> Int? {
    if lastPosition < count, idAt(lastPosition) == id { return lastPosition }
    if missing == Search(id: id, count: count) { return nil }
    let found = search(for: id, count: count, idAt: idAt)
    if found == nil { missing = Search(id: id, count: count) }
    return found
  }

  /// Searches outwards from the last position, so that the nearest of several equal ids is found.
  private func search(for id: ID, count: Int, idAt: (Int) -> ID) -> Int? {
    let start = min(lastPosition, count)
    for distance in 0..<max(start, count - start) {
      let below = start + distance
      let above = start - distance - 1
      if below < count, idAt(below) == id { return below }
      if above >= 0, idAt(above) == id { return above }
    }
    return nil
  }

  private func remember(_ position: Int, count: Int, idAt: (Int) -> ID) {
    lastPosition = position
    missing = nil
    lastSeen = Neighborhood(
      id: idAt(position), previous: position > 0 ? idAt(position - 1) : nil,
      next: position + 1 < count ? idAt(position + 1) : nil
    )
  }
}
