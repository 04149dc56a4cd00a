import Tintproof
import TintproofJSON
import TintproofSystem

/// Unsaved work, as it is stored for the next run.
package struct Recovery: Sendable, Hashable {
  private static let version: Int = 1

  /// The theme's name.
  package let name: String
  let document: ThemeDocument
  /// What the file held when the work began.
  let baseline: [UInt8]?
  /// The same theme with its parents copied in, in case they are deleted before the next run.
  private let standalone: [UInt8]

  /// The theme's file, if it had one.
  package var path: String? { document.isFile ? document.path : nil }

  /// A version that needs no parent, to use if ``document`` no longer loads.
  var standaloneDocument: ThemeDocument {
    ThemeDocument(bytes: standalone, path: document.path, folder: nil)
  }

  init(_ document: ThemeDocument, theme: Theme, baseline: [UInt8]?) {
    // Store absolute paths, since the next run may start in another folder.
    var document = document
    if document.isFile { document.path = Path.absolute(document.path) }
    document.folder = document.folder.map(Path.absolute)
    name = theme.name
    self.document = document
    self.baseline = baseline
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
    self.name = name.withVisibleControls
    self.document = document
    self.standalone = standalone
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

  /// A string for UTF-8, and an array of bytes for a file in any other encoding.
  private static func value(of bytes: [UInt8]) -> JSONValue {
    String(validating: bytes, as: UTF8.self).map(JSONValue.string)
      ?? .array(bytes.map { .integer(Int($0)) })
  }

  private static func bytes(in node: JSONNode?) -> [UInt8]? {
    node?.string.map { Array($0.utf8) }
      ?? node?.elements?.compactMap { $0.number.flatMap(UInt8.init(exactly:)) }
  }
}
