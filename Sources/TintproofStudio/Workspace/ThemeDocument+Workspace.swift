import Tintproof
import TintproofJSON

extension ThemeDocument {
  init(file path: String, bytes: [UInt8]) {
    self.init(bytes: bytes, path: path)
    isFile = true
  }

  init(unsaved text: String, id: String) {
    self.init(bytes: Array(text.utf8), path: id + ".json", folder: nil)
  }

  /// Sets a value, or with nil removes the key.
  mutating func write(_ value: JSONValue?, at keys: [String]) throws(WorkspaceError) {
    do {
      if let value { try set(value, at: keys) } else { try remove(at: keys) }
    } catch {
      throw WorkspaceError(error)
    }
  }
}
