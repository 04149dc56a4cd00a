import Tintproof
import TintproofJSON

/// The documents that a draft can start from.
extension ThemeDocument {
  init(file path: String, bytes: [UInt8]) {
    self.init(bytes: bytes, path: path)
    isFile = true
  }

  private init(unsaved text: String, id: String) {
    self.init(bytes: Array(text.utf8), path: id + ".json", folder: nil)
  }

  /// An unsaved document for a theme that has no file. A built-in theme gets `my-` before its id.
  static func editableCopy(of theme: Theme) -> ThemeDocument {
    let id = "my-\(theme.id)"
    let name = "My \(theme.name)"
    if Theme.builtIn.contains(theme) {
      let child: JSONValue = [
        "version": 1, "id": .string(id), "name": .string(name), "extends": .string(theme.id),
      ]
      return ThemeDocument(unsaved: child.text() + "\n", id: id)
    }
    var copy = theme
    if theme.followsTerminal {
      copy.id = id
      copy.name = name
    }
    return ThemeDocument(unsaved: copy.json(), id: copy.id)
  }

  /// An unsaved copy of a theme, under an id as a person typed it.
  static func duplicate(of theme: Theme, id typed: String) throws(WorkspaceError) -> ThemeDocument {
    let id = try validID(typed)
    // The id is changed after writing. With its own id a built-in theme is written with all of its
    // tokens, and with another id it would be written as only `extends`.
    var copy = ThemeDocument(unsaved: theme.json(), id: id)
    try copy.write(.string(id), at: ["id"])
    try copy.write(nil, at: ["name"])
    return copy
  }

  /// An unsaved theme that gives only its brand, under an id as a person typed it.
  static func brandTheme(id typed: String, brand: Brand) throws(WorkspaceError) -> ThemeDocument {
    let id = try validID(typed)
    let file: JSONValue = [
      "version": 1, "id": .string(id), "name": .string(BrandTheme.name(for: id)),
      "brand": brand.json,
    ]
    return ThemeDocument(unsaved: file.text() + "\n", id: id)
  }

  /// Sets a value, or with nil removes the key.
  mutating func write(_ value: JSONValue?, at keys: [String]) throws(WorkspaceError) {
    do {
      if let value { try update(value, at: keys) } else { try remove(at: keys) }
    } catch {
      throw WorkspaceError(error)
    }
  }

  private static func validID(_ typed: String) throws(WorkspaceError) -> String {
    guard Theme.isValid(id: typed.trimmed) else {
      throw WorkspaceError(.invalid, "the id must be \(Theme.idRule), such as acme")
    }
    return typed.trimmed
  }
}
