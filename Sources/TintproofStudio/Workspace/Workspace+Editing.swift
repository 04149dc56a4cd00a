import Tintproof
import TintproofJSON

extension Workspace {
  /// Writes a value, or with nil removes the key.
  ///
  /// - Parameter continuing: Makes one undo step of this and the like edits of the same keys that
  ///   follow it, until ``endEdit()``.
  /// - Throws: If the file would no longer load. Nothing changes then.
  package func set(_ value: JSONValue?, at keys: [String], continuing: Bool = false)
    throws(WorkspaceError)
  {
    guard var edited = document else { throw .nothingOpen }
    try edited.write(value, at: keys)
    try commit(edited, continuing: continuing ? keys : nil)
  }

  /// Ends a drag or a spell of typing.
  package func endEdit() {
    history.endStep()
  }

  /// Makes the smallest change that passes, as one undo step, and returns how many roles changed.
  @discardableResult
  package func repair() throws(WorkspaceError) -> Int {
    guard var edited = document, let theme else { throw .nothingOpen }
    let repair: Repair
    do {
      repair = try theme.repaired()
      try edited.apply(repair, with: loader)
    } catch {
      throw (error as? JSONProblem).map(WorkspaceError.init) ?? WorkspaceError(.invalid, "\(error)")
    }
    try commit(edited)
    return repair.changes.count
  }

  package var canUndo: Bool { !history.past.isEmpty }
  package var canRedo: Bool { !history.future.isEmpty }

  package func undo() {
    if let document, let step = history.undo(from: document) { restore(step, over: document) }
  }

  package func redo() {
    if let document, let step = history.redo(from: document) { restore(step, over: document) }
  }

  /// Makes an undoable step to a document that loads.
  func commit(_ edited: ThemeDocument, continuing keys: [String]? = nil) throws(WorkspaceError) {
    guard let document, edited != document else { return }
    let result = edited.load(with: loader)
    guard result.theme != nil else { throw WorkspaceError(result) }
    history.record(from: document, to: edited, continuing: keys)
    show(edited, loaded: result)
  }

  /// A step from before a "save as" has to be brought to where the file is now.
  private func restore(_ step: ThemeDocument, over present: ThemeDocument) {
    guard let path, !step.isFile || step.path != path else { return show(step) }
    show((try? relocated(step, to: path)) ?? ThemeDocument(file: path, bytes: step.bytes))
  }
}
