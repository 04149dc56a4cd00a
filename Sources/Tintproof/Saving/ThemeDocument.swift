import TintproofJSON
import TintproofSystem

/// A theme file that is being edited. An edit leaves the rest of the file unchanged, byte for byte.
package struct ThemeDocument: Sendable, Hashable {
  /// What the file is called in findings. Without an `id`, the theme is named after it.
  package var path: String
  /// Where `extends` is looked up first. Without one, the theme can extend no file by path.
  package var folder: String?
  /// Whether this is the file at ``path``. If so, it cannot extend that path, and if the path is a
  /// symbolic link, its parent may be next to the link's target.
  package var isFile: Bool = false
  /// The file, in its own encoding.
  package private(set) var bytes: [UInt8]

  package init(bytes: [UInt8], path: String, folder: String?) {
    self.bytes = bytes
    self.path = path
    self.folder = folder
  }

  package init(bytes: [UInt8], path: String) {
    self.init(bytes: bytes, path: path, folder: Path.folder(of: path))
  }

  package init(contentsOfFile path: String) throws(FileError) {
    self.init(bytes: try File.read(path, limit: ThemeFile.sizeLimit, regularOnly: true), path: path)
    isFile = true
  }

  package var source: ThemeSource { .bytes(bytes, name: path, folder: folder) }

  /// The theme with its `extends` resolved, not validated. A loader caches the extended files, so
  /// reusing one makes loading after each edit cheap.
  package func load(with loader: ThemeLoader = ThemeLoader()) -> LoadResult {
    loader.draft(self).result
  }

  /// What the file writes at a key path. Keys match in any case, and with `-` or `_`.
  package func value(at keys: [String]) -> JSONValue? {
    lookup()(keys)
  }

  /// Like ``value(at:)``, but parses the text once for many lookups.
  package func lookup() -> @Sendable ([String]) -> JSONValue? {
    let editor = try? editor()
    return { editor?.value(at: $0).flatMap { $0 == .null ? nil : $0 } }
  }

  /// Writes a value, under the file's own spelling of each key that it already has.
  ///
  /// - Throws: If the file is not valid JSON. Nothing changes then.
  package mutating func set(_ value: JSONValue, at keys: [String]) throws(JSONProblem) {
    var editor = try editor()
    try editor.set(value, at: keys)
    bytes = editor.bytes
  }

  /// Like ``set(_:at:)``, but writes only the parts of an object or a list that differ, so that the
  /// comments inside it stay.
  package mutating func update(_ value: JSONValue, at keys: [String]) throws(JSONProblem) {
    switch (self.value(at: keys), value) {
    case (.array(let old)?, .array(let new)) where old.count == new.count:
      for index in new.indices where new[index] != old[index] {
        try set(new[index], at: keys, index: index)
      }
    case (.object(let old)?, .object(let new)):
      for member in old where !new.contains(where: { $0.key == member.key }) {
        try remove(at: keys + [member.key])
      }
      for member in new { try update(member.value, at: keys + [member.key]) }
    default:
      try set(value, at: keys)
    }
  }

  /// Replaces one item of the list at a key path, if there is such an item.
  mutating func set(_ value: JSONValue, at keys: [String], index: Int) throws(JSONProblem) {
    var editor = try editor()
    try editor.set(value, at: keys, index: index)
    bytes = editor.bytes
  }

  /// Leaves a key out, so that its value is inherited or computed.
  package mutating func remove(at keys: [String]) throws(JSONProblem) {
    var editor = try editor()
    try editor.remove(at: keys)
    bytes = editor.bytes
  }

  func editor() throws(JSONProblem) -> JSONEditor {
    try JSONEditor(bytes: bytes) { Spelling.folded($0.trimmed) }
  }
}

extension ThemeLoader {
  /// Reads the file of a source, once. For a built-in theme, it makes a file that loads to an equal
  /// theme.
  ///
  /// - Returns: No document if the theme does not load. `isFile` is whether it can be saved back.
  package func open(_ source: ThemeSource)
    -> (result: LoadResult, document: ThemeDocument?, isFile: Bool)
  {
    let result = load(source)
    guard let theme = result.theme else { return (result, nil, false) }
    guard let lineage = theme.provenance.lineage, lineage.builtInID == nil else {
      let bytes = Array(theme.json().utf8)
      return (result, ThemeDocument(bytes: bytes, path: result.path, folder: nil), false)
    }
    var document = ThemeDocument(bytes: lineage.file.source.encoded, path: result.path)
    switch source {
    case .bytes(_, _, let folder): document.folder = folder
    case .standardInput: document.folder = "."
    case .named, .file, .tenant: document.isFile = File.kind(at: result.path) == .regular
    }
    return (result, document, document.isFile)
  }
}
