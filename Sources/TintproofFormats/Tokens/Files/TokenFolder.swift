import Tintproof
import TintproofSystem

/// The folder that was given. Every file is read through it, so none is read from outside.
final class TokenFolder {
  private static let entryLimit: Int = 10_000

  /// Nil for tokens that came through a pipe.
  private let path: String?
  private var opened: [String: FileValue] = [:]

  init(path: String?) {
    self.path = path
  }

  /// Makes a file that is already read known, so that references into it find it.
  func add(_ root: FileValue) {
    opened[root.file.path] = root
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
    for name in names.sorted() { files.append((name, try open(Path.join(path, name), for: nil))) }
    return files
  }

  /// What the text of a `$ref` points to.
  func target(of value: FileValue) throws(ImportError) -> FileValue {
    guard let text = value.string else { throw value.error("$ref must be text") }
    let reference = Reference(text)
    guard !reference.isAddress else {
      throw value.error(
        "\(text.quotedForMessage) is an address, and references never go to the network",
        help: "save that file beside the tokens, and refer to it by its path")
    }
    let path = Path.join(Path.folder(of: value.file.path), reference.file)
    let file = reference.file.isEmpty ? value.file : try open(path, for: value).file
    guard let target = find(reference.steps, in: file) else {
      throw value.error("\(text.quotedForMessage) points to nothing")
    }
    return target
  }

  func find(_ steps: [String], in file: TokenFile) -> FileValue? {
    steps.reduce(opened[file.path]) { $0?.child($1) }
  }

  private func open(_ file: String, for reference: FileValue?) throws(ImportError) -> FileValue {
    if let known = opened[file], reference == nil { return known }
    func refusal(_ cause: String, help: String? = nil) -> ImportError {
      let message = "\((reference?.string ?? file).quotedForMessage) \(cause)"
      return reference?.error(message, help: help) ?? ImportError(message, help: help)
    }
    guard let root = path.flatMap(Path.canonical) else {
      throw refusal("cannot be found from piped tokens", help: "give the file or its folder")
    }
    guard let real = Path.canonical(file) else { throw refusal("does not exist") }
    guard real.hasPrefix(root == "/" ? root : root + "/") else {
      throw refusal(
        "is outside the folder given", help: "import a folder that holds all of the token files")
    }
    if let known = opened[real] { return known }
    let bytes: [UInt8]
    do {
      bytes = try File.read(real, limit: ImportSource.sizeLimit, regularOnly: true)
    } catch {
      throw refusal("cannot be read: \(error.reason)")
    }
    let value = try FileValue(ImportSource(bytes: bytes, path: file, folder: path))
    (opened[real], opened[file]) = (value, value)
    return value
  }
}
