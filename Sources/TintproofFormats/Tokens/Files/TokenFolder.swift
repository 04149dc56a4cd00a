import Tintproof
import TintproofSystem

/// The folder that was given. Every file is read through it, so none is read from outside.
final class TokenFolder {
  private struct Place: Hashable {
    let file: ObjectIdentifier
    let offset: Int
  }

  private static let entryLimit: Int = 10_000

  /// Nil for tokens that came through a pipe.
  private let path: String?
  /// By canonical path, so that no file is read twice.
  private var opened: [String: Result<FileValue, ImportError>] = [:]
  private var roots: [ObjectIdentifier: FileValue] = [:]
  private var indexes: [Place: [String: FileValue]] = [:]

  init(path: String?) {
    self.path = path
  }

  /// Makes a file that is already read known, so that references into it find it.
  func add(_ root: FileValue) {
    roots[ObjectIdentifier(root.file)] = root
  }

  /// Every JSON file at any depth, by its path from the folder. Hidden files, `node_modules`
  /// and links to folders are passed over.
  func files() throws(ImportError) -> [(name: String, root: FileValue)] {
    guard let path else { return [] }
    var (pending, names, count) = ([""], [String](), 0)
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

  /// What the text of a `$ref` points to, where the import cannot go on without it.
  func requireTarget(of value: FileValue) throws(ImportError) -> FileValue {
    do { return try target(of: value) } catch { throw error.error }
  }

  func target(of value: FileValue) throws(TokenFault) -> FileValue {
    guard let text = value.string else { throw value.fault("$ref must be text") }
    let reference = Reference(text)
    guard !reference.isAddress else {
      throw value.fault(
        "\(text.quotedForMessage) is an address, and references never go to the network",
        help: "save that file beside the tokens, and refer to it by its path")
    }
    var file = value.file
    do {
      let path = Path.join(Path.folder(of: file.path), reference.file)
      if !reference.file.isEmpty { file = try open(path, called: reference.file).file }
    } catch {
      let place = error.finding.location.map { "\($0): " } ?? ""
      throw value.fault(place + error.finding.message, help: error.finding.help)
    }
    guard let target = find(reference.steps, in: file) else {
      throw value.fault("\(text.quotedForMessage) points to nothing")
    }
    return target
  }

  /// Follows a JSON Pointer. Objects on the way are indexed, as each token may point into one.
  func find(_ steps: [String], in file: TokenFile) -> FileValue? {
    steps.reduce(roots[ObjectIdentifier(file)]) { value, step in
      guard let value, value.isObject else { return value?.child(step) }
      let place = Place(file: ObjectIdentifier(file), offset: value.node.range.lowerBound)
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
        try FileValue(ImportSource(path: file, regularOnly: true))
      }
    opened[real] = result
    let value = try result.get()
    add(value)
    return value
  }
}
