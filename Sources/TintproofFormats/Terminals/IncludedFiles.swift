import Tintproof
import TintproofSystem

/// Opens the files that a terminal's configuration includes. They must be inside the first file's
/// folder.
struct IncludedFiles {
  /// The most includes in total. This also stops a cycle, or includes that double at each level.
  static let limit: Int = 32

  private let root: String?
  private var count: Int = 0
  private var size: Int = 0

  init(of source: ImportSource) {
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
    var written = name.string
    if written.hasPrefix("~/"), let home = ProcessEnvironment.current["HOME"] {
      written = home + written.dropFirst()
    }
    guard let root, let folder = source.folder,
      let path = Path.canonical(Path.join(folder, written)),
      path.hasPrefix(root == "/" ? root : root + "/")
    else {
      notes.append(
        "\(name.string.quotedForMessage) was not read, as it is not in the file's folder; "
          + "if it holds the colours, import it")
      return nil
    }
    let included = try ImportSource(path: path, regularOnly: true)
    size += included.bytes.count
    return included
  }
}
