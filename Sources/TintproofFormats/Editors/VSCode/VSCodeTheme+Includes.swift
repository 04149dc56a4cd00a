import Tintproof
import TintproofJSON
import TintproofSystem

extension VSCodeTheme {
  private static let includeLimit: Int = 16

  /// A file, then the one that it includes, and so on.
  static func chain(from first: ImportSource) throws(ImportError)
    -> [(source: ImportSource, root: JSONNode)]
  {
    var chain: [(source: ImportSource, root: JSONNode)] = []
    var seen: Set<String> = []
    var source = first
    while true {
      let root = try source.requireJSON()
      guard root.members != nil else {
        throw ImportError(
          "a VS Code theme is an object, not \(root.kind)", at: source.location(of: root.range))
      }
      chain.append((source, root))
      seen.insert(Path.canonical(source.path) ?? source.path)
      guard let include = root["include"], !include.isNull, include.string != "" else {
        return chain
      }
      source = try file(named: include, in: source, after: seen)
    }
  }

  private static func file(
    named include: JSONNode, in source: ImportSource, after seen: Set<String>
  )
    throws(ImportError) -> ImportSource
  {
    func refusal(_ message: String, help: String, code: Finding.Code = .extends) -> ImportError {
      ImportError(message, help: help, at: source.location(of: include.range), code: code)
    }
    guard let name = include.string?.trimmed else {
      throw refusal("\"include\" must be a path, not \(include.kind)", help: "name one file")
    }
    let quoted = name.quotedForMessage
    guard let folder = source.folder else {
      throw refusal(
        "the theme includes \(quoted), but has no folder to look in", help: "import it by its path")
    }
    let path = Path.join(folder, String(name.map { $0 == "\\" ? "/" : $0 }))
    guard !seen.contains(Path.canonical(path) ?? path) else {
      throw refusal("including \(quoted) makes a cycle", help: "remove this \"include\"")
    }
    guard seen.count <= includeLimit else {
      throw refusal(
        "\"include\" is limited to \(includeLimit) levels", help: "merge some of the files",
        code: .limit)
    }
    do {
      let bytes = try File.read(path, limit: ImportSource.sizeLimit, regularOnly: true)
      return ImportSource(bytes: bytes, path: path, folder: Path.folder(of: path))
    } catch {
      throw refusal(
        "cannot include \(quoted): \(error.reason)",
        help: "keep the theme with the other files of its extension")
    }
  }
}
