import Tintproof
import TintproofJSON

extension Workspace {
  /// Starts on a document. A file is watched, with all that it extends.
  package func open(_ document: ThemeDocument, isFile: Bool) {
    var document = document
    document.isFile = isFile
    begin(document, baseline: document.bytes)
  }

  /// Starts on the theme that the store shows, unless that is the one being edited.
  ///
  /// A theme with no file becomes an unsaved one. If it is built in, its id is `my-` and its own.
  package func editCurrentTheme() {
    let current = store.baseTheme
    guard watcher == nil || current != theme else { return }
    if let document = current.document {
      open(document, isFile: true)
      lookAtDisk()
      if theme != nil { return }
    }
    let id = "my-\(current.id)"
    var copy = current
    if current.followsTerminal { (copy.id, copy.name) = (id, "My \(current.name)") }
    let child: JSONValue = [
      "version": 1, "id": .string(id), "name": "My \(current.name)", "extends": .string(current.id),
    ]
    let document =
      Theme.builtIn.contains(current)
      ? ThemeDocument(unsaved: child.text() + "\n", id: id)
      : ThemeDocument(unsaved: copy.json(), id: copy.id)
    open(document, isFile: false)
  }

  /// Starts on an unsaved copy of the theme that the store shows.
  package func duplicateCurrentTheme(id: String, discardingChanges: Bool = false)
    throws(WorkspaceError)
  {
    let id = try Self.checked(id: id)
    // Written under its old id, a built-in theme gives its own tokens instead of extending itself.
    var copy = ThemeDocument(unsaved: store.baseTheme.json(), id: id)
    try copy.write(.string(id), at: ["id"])
    try copy.write(nil, at: ["name"])
    try beginUnsaved(copy, discardingChanges: discardingChanges)
  }

  /// Starts on an unsaved theme made from any CSS colour.
  package func startTheme(id: String, brand: String, discardingChanges: Bool = false)
    throws(WorkspaceError)
  {
    let id = try Self.checked(id: id)
    let color: Color
    do {
      color = try CSSColor(parsing: brand.trimmed).blended(over: .white)
    } catch {
      throw WorkspaceError(.invalid, error.message)
    }
    try beginUnsaved(
      ThemeDocument(unsaved: BrandTheme(id: id, brand: color).theme.json(), id: id),
      discardingChanges: discardingChanges)
  }

  private func beginUnsaved(_ document: ThemeDocument, discardingChanges: Bool)
    throws(WorkspaceError)
  {
    let result = document.load(with: freshLoader(for: document))
    guard result.theme != nil else { throw WorkspaceError(result) }
    close(discardingChanges: discardingChanges)
    begin(document, baseline: nil)
  }

  private static func checked(id typed: String) throws(WorkspaceError) -> String {
    guard Theme.isValid(id: typed.trimmed) else {
      throw WorkspaceError(.invalid, "the id must be \(Theme.idRule), such as acme")
    }
    return typed.trimmed
  }
}
