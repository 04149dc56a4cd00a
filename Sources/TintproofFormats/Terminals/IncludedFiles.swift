import Tintproof
import TintproofSystem

/// Opens the files that a terminal's configuration includes. They must be inside the first file's
/// folder.
struct IncludedFiles {
  /// The most includes in total. This also stops a cycle, or includes that double at each level.
  static let limit: Int = 32

  private let root: String?
  private let expandsVariables: Bool
  private var count: Int = 0
  private var size: Int = 0

  /// - Parameter expandsVariables: Whether the terminal replaces `$NAME` in a file's name.
  init(of source: ImportSource, expandsVariables: Bool = false) {
    self.expandsVariables = expandsVariables
    root = source.folder.flatMap(Path.canonical)
  }

  /// Opens the file that `source` includes as `name`. If it is skipped, this adds a note and
  /// returns `nil`.
  mutating func open(_ name: ConfigText, in source: ImportSource, notes: inout [String])
    throws(ImportError) -> ImportSource?
  {
    count += 1
    guard count <= Self.limit, size <= ImportSource.sizeLimit else {
      throw ImportError(
        "includes go past the limit of \(Self.limit) files or 32 MiB",
        help: "check whether a file includes itself", at: source.location(ofText: name.indices),
        code: .limit)
    }
    let path = source.folder.map { Path.join($0, expandingHome(name.string)) }
    guard let path, let target = Path.canonical(path), isInside(target) else {
      notes.append("\(name.string.quotedForMessage) was not read, as \(obstacle(to: path))")
      return nil
    }
    let included = try ImportSource(path: target, regularOnly: true)
    size += included.bytes.count
    return included
  }

  private func isInside(_ path: String) -> Bool {
    root.map { path.hasPrefix($0 == "/" ? $0 : $0 + "/") } ?? false
  }

  private func expandingHome(_ name: String) -> String {
    let marks = expandsVariables ? ["~", "$HOME", "${HOME}"] : ["~"]
    guard let mark = marks.first(where: { name.hasPrefix($0 + "/") }),
      let home = ProcessEnvironment.current["HOME"]
    else { return name }
    return home + name.dropFirst(mark.count)
  }

  /// Why the file at `path` cannot be read, and what to do.
  private func obstacle(to path: String?) -> String {
    let advice = "if it holds the colours, import it"
    guard let path else { return "there is no folder to look in; give the including file's path" }
    if File.kind(at: path) != nil {
      let link = sequence(first: path) { ["/", "."].contains($0) ? nil : Path.folder(of: $0) }
        .prefix(64).first { File.isLink($0) && isInside(entry: $0) }
      let cause = link == nil ? "it is outside" : "a symbolic link leads out of"
      return "\(cause) the file's folder; \(advice)"
    }
    if File.isLink(path) { return "it is a symbolic link to a file that does not exist" }
    // The terminal's environment may not be this one, and a result must not depend on who checks it.
    guard expandsVariables, path.contains("$") else { return "there is no such file" }
    return "its name depends on an environment variable; \(advice)"
  }

  /// Whether the entry itself is in the folder, wherever it leads.
  private func isInside(entry path: String) -> Bool {
    Path.canonical(Path.folder(of: path)).map { isInside($0 + "/") } ?? false
  }
}
