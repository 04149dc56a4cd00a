import Tintproof
import TintproofJSON
import TintproofSystem

/// Unsaved work, in the form that outlives a run.
package struct Recovery: Sendable, Hashable {
  private static let version: Int = 1

  /// The theme's name.
  package let name: String
  let document: ThemeDocument
  /// What the file held when the work began.
  let baseline: [UInt8]?
  /// The same theme with its parents copied in, in case they are gone by then.
  let standalone: [UInt8]

  /// The theme's file, if it had one.
  package var path: String? { document.isFile ? document.path : nil }

  init(_ document: ThemeDocument, theme: Theme, baseline: [UInt8]?) {
    // The next run may start in another folder.
    var document = document
    if document.isFile { document.path = Path.absolute(document.path) }
    document.folder = document.folder.map(Path.absolute)
    (name, self.document, self.baseline) = (theme.name, document, baseline)
    standalone = Array(theme.json().utf8)
  }

  /// Nil for a file that is damaged, or from another version.
  init?(bytes: [UInt8]) {
    let file = JSONDocument(bytes: bytes)
    guard file.problems.isEmpty, let root = file.root,
      root["version"]?.number == Double(Self.version), let name = root["name"]?.string,
      let path = root["path"]?.string, let text = Self.bytes(in: root["text"]),
      let standalone = Self.bytes(in: root["standalone"])
    else { return nil }
    var document = ThemeDocument(bytes: text, path: path, folder: root["folder"]?.string)
    document.isFile = root["isFile"]?.bool ?? false
    (self.name, self.document, self.standalone) = (name.withVisibleControls, document, standalone)
    baseline = Self.bytes(in: root["baseline"])
  }

  var text: String {
    JSONValue(omittingNil: [
      "version": .integer(Self.version), "name": .string(name), "path": .string(document.path),
      "folder": document.folder.map(JSONValue.string), "isFile": .bool(document.isFile),
      "text": Self.value(of: document.bytes), "baseline": baseline.map(Self.value),
      "standalone": Self.value(of: standalone),
    ]).text(indented: false)
  }

  /// Text where it can be; a file in another encoding is a list of its bytes.
  private static func value(of bytes: [UInt8]) -> JSONValue {
    String(validating: bytes, as: UTF8.self).map(JSONValue.string)
      ?? .array(bytes.map { .integer(Int($0)) })
  }

  private static func bytes(in node: JSONNode?) -> [UInt8]? {
    node?.string.map { Array($0.utf8) }
      ?? node?.elements?.compactMap { $0.number.flatMap(UInt8.init(exactly:)) }
  }
}
