import TintproofViews

/// Finds the selected row without a search in every frame, by trying where it last was.
struct RowFinder<ID: Equatable> {
  var hint: Int = 0
  /// The last search that failed, which is not repeated until the number of rows changes.
  private var missing: (id: ID, count: Int)?

  mutating func position(of wanted: ID?, count: Int, idAt: (Int) -> ID) -> Int? {
    guard let wanted else { return nil }
    if hint < count && idAt(hint) == wanted {
      missing = nil
      return hint
    }
    if let missing, missing == (wanted, count) { return nil }
    let found = (0..<count).first { idAt($0) == wanted }
    hint = found ?? hint
    missing = found == nil ? (wanted, count) : nil
    return found
  }

  /// Has the next call search again, for when the rows are known to have changed.
  mutating func forgetMissing() { missing = nil }

  /// Whether the selected row was not found, so that rows are worth a ``notice(_:at:in:)``.
  var isSearching: Bool { missing != nil }

  /// Call this for each row drawn, so that a missing row is found when it comes back into sight.
  @MainActor
  mutating func notice(_ id: ID, at position: Int, in context: ViewContext) {
    guard missing?.id == id else { return }
    (hint, missing) = (position, nil)
    context.afterDrawing {}
  }
}
