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

  /// Nil for tokens that came through a pipe.
  private let path: String?
  /// The parsed files by canonical path, so that no file is read twice.
  private var opened: [String: Result<FileValue, ImportError>] = [:]
  private var roots: [ObjectIdentifier: FileValue] = [:]
  private var indexes: [ObjectPosition: [String: FileValue]] = [:]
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
  /// symbolic links to folders are skipped.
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
          if !File.isLink(full) { pending.append(prefix + entry + "/") }
        } else if [".json", ".jsonc", ".tokens"].contains(where: entry.lowercased().hasSuffix) {
          names.append(prefix + entry)
        }
      }
    }
    var files: [(name: String, root: FileValue)] = []
    for name in names.sorted() {
      files.append((name, try open(Path.join(path, name), called: name)))
    }
    return files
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
        let source = try ImportSource(path: file, regularOnly: true)
        totalSize += source.bytes.count
        try ImportSource.checkTotal(size: totalSize)
        source.earlierItems = itemCount
        itemCount = source.document.itemCount
        return try FileValue(source)
      }
    opened[real] = result
    let value = try result.get()
    add(value)
    return value
  }
}
