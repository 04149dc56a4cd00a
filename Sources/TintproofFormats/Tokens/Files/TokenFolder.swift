import Tintproof
import TintproofSystem

/// The folder being imported. All token files are read through it, so that none is read from
/// outside it.
final class TokenFolder {
  private struct ObjectPosition: Hashable {
    let file: ObjectIdentifier
    let offset: Int
  }

  private static let entryLimit: Int = 10_000
  /// With more unreadable files than this, the import stops at the next one.
  private static let skipLimit: Int = 32
  static let fileExtensions: [String] = [".json5", ".jsonc", ".json", ".tokens"]

  private(set) var skipped: [SkippedSource] = []
  /// The links to folders that ``files()`` did not follow.
  private(set) var linkedFolders: [String] = []
  /// Nil for tokens that came through a pipe.
  private let path: String?
  /// The parsed files by canonical path, so that no file is read twice.
  private var opened: [String: Result<FileValue, ImportError>] = [:]
  private var roots: [ObjectIdentifier: FileValue] = [:]
  private var indexes: [ObjectPosition: [String: FileValue]] = [:]
  /// The canonical paths of the files that are not valid JSON and show no sign of a colour.
  private var colorless: Set<String> = []
  private var skippedNames: Set<String> = []
  private var totalSize: Int = 0
  private var itemCount: Int = 0

  init(path: String?) {
    self.path = path
  }

  /// Registers a file that is already parsed, so that references into it can be resolved.
  func add(_ root: FileValue) {
    roots[ObjectIdentifier(root.file)] = root
  }

  /// Every JSON file at any depth, with its relative path. Hidden files, `node_modules` and
  /// symbolic links to folders are left out. A file that cannot be read goes to ``skipped``.
  func files() throws(ImportError) -> [(name: String, root: FileValue)] {
    guard let path else { return [] }
    var pending = [""]
    var names: [String] = []
    var count = 0
    while let prefix = pending.popLast() {
      let entries: [String]
      do { entries = try Folder.names(in: path + "/" + prefix) } catch { throw ImportError(error) }
      count += entries.count
      guard count <= Self.entryLimit else {
        throw ImportError(
          "\(path.quotedForMessage) holds more files than the limit of \(Self.entryLimit)",
          help: "give the folder that holds only the tokens")
      }
      for entry in entries where !entry.hasPrefix(".") && entry != "node_modules" {
        let full = Path.join(path, prefix + entry)
        if File.kind(at: full) == .folder {
          if File.isLink(full) {
            linkedFolders.append(prefix + entry)
          } else {
            pending.append(prefix + entry + "/")
          }
        } else if Self.fileExtensions.contains(where: entry.lowercased().hasSuffix) {
          names.append(prefix + entry)
        }
      }
    }
    var files: [(name: String, root: FileValue)] = []
    for name in names.sorted() {
      let file = Path.join(path, name)
      do {
        files.append((name, try open(file, called: name)))
      } catch {
        try skip(name, at: file, because: error)
      }
    }
    return files
  }

  /// The target of a `$ref` to a whole source. If it cannot be read, it goes to ``skipped``.
  func source(at reference: FileValue) throws(ImportError) -> FileValue? {
    let name = JSONReference(reference.string ?? "").file
    let fault: TokenError
    do { return try target(of: reference) } catch { fault = error }
    guard !name.isEmpty else { throw fault.error }
    // Finding a line takes a pass over the file, so do it only once for each name.
    guard !skippedNames.contains(name) else { return nil }
    let file = Path.join(Path.folder(of: reference.file.path), name)
    if case .failure(let error)? = Path.canonical(file).flatMap({ opened[$0] }) {
      try skip(name, at: file, because: error)
    } else {
      try skip(name, at: file, because: fault.error)
    }
    return nil
  }

  /// Makes notes of the files skipped so far. Call it once a file is found that names all the
  /// others: any that it needs are skipped again when they are opened.
  func takeSkippedAsNotes() -> [String] {
    defer {
      skipped = []
      skippedNames = []
    }
    return skipped.map(\.note)
  }

  private func skip(_ name: String, at file: String, because error: ImportError) throws(ImportError)
  {
    guard error.finding.code != .limit, skipped.count < Self.skipLimit else { throw error }
    let isColorless = Path.canonical(file).map(colorless.contains) ?? false
    skippedNames.insert(name)
    skipped.append(SkippedSource(name: name, error: error, mayHoldColors: !isColorless))
  }

  /// The target of a `$ref`. If it cannot be resolved, the whole import fails.
  func requireTarget(of value: FileValue) throws(ImportError) -> FileValue {
    do { return try target(of: value) } catch { throw error.error }
  }

  func target(of value: FileValue) throws(TokenError) -> FileValue {
    guard let text = value.string else { throw value.tokenError("$ref must be text") }
    let reference = JSONReference(text)
    guard !reference.isURL else {
      throw value.tokenError(
        "\(text.quotedForMessage) is an address, and references never go to the network",
        help: "save that file beside the tokens, and refer to it by its path")
    }
    var file = value.file
    do {
      let path = Path.join(Path.folder(of: file.path), reference.file)
      if !reference.file.isEmpty { file = try open(path, called: reference.file).file }
    } catch {
      let place = error.finding.location.map { "\($0): " } ?? ""
      throw value.tokenError(place + error.finding.message, help: error.finding.help)
    }
    guard let target = find(reference.steps, in: file) else {
      throw value.tokenError("\(text.quotedForMessage) points to nothing")
    }
    return target
  }

  /// Follows a JSON Pointer. It indexes each object that it visits, because many tokens may point
  /// into the same one.
  func find(_ steps: [String], in file: TokenFile) -> FileValue? {
    steps.reduce(roots[ObjectIdentifier(file)]) { value, step in
      guard let value, value.isObject else { return value?.child(step) }
      let place = ObjectPosition(file: ObjectIdentifier(file), offset: value.node.range.lowerBound)
      if indexes[place] == nil { indexes[place] = Dictionary(value.members) { $1 } }
      return indexes[place]?[step]
    }
  }

  private func open(_ file: String, called name: String) throws(ImportError) -> FileValue {
    let name = name.quotedForMessage
    guard let root = path.flatMap(Path.canonical) else {
      throw ImportError(
        "\(name) cannot be found from piped tokens", help: "give the file or its folder")
    }
    guard let real = Path.canonical(file) else { throw ImportError("\(name) does not exist") }
    guard real.hasPrefix(root == "/" ? root : root + "/") else {
      throw ImportError(
        "\(name) is outside the folder given",
        help: "import a folder that holds all of the token files")
    }
    let result =
      opened[real]
      ?? Result { () throws(ImportError) in
        // A fault in one token does not stop the import, so do not read on once past the limit.
        try ImportSource.checkTotal(size: totalSize)
        let source = try ImportSource(path: file, regularOnly: true)
        totalSize += source.bytes.count
        try ImportSource.checkTotal(size: totalSize)
        source.earlierItems = itemCount
        if source.json != nil {
          itemCount = source.document.itemCount
        } else if !source.mentionsColors {
          colorless.insert(real)
        }
        return try FileValue(source)
      }
    opened[real] = result
    let value = try result.get()
    add(value)
    return value
  }
}
