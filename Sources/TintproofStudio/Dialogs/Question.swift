/// A dialog that waits for an answer.
enum Question {
  typealias Next = @MainActor () -> Void

  case newTheme
  case duplicate
  case paletteEntry
  case saveAs(failure: String? = nil, path: String? = nil, then: Next?)
  case overwrite(path: String?, reason: WorkspaceError, then: Next?)
  case unsaved(then: Next)
  case recovery
  case export
}
