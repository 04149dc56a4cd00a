import Tintproof
import TintproofFormats
import TintproofSystem

/// Finds what a folder holds that looks like a theme, but is not checked with the folder.
struct SkippedEntries {
  /// The most entries to search in one subfolder. With more, it is assumed to hold a theme.
  private static let searchLimit: Int = 10_000
  /// The extensions of other programs' colour schemes.
  private static let schemeExtensions: [String] = [
    ".itermcolors", ".xresources", ".conf", ".toml", ".yaml", ".yml", ".tokens",
  ]

  /// The canonical paths that the command checks by themselves.
  private let named: Set<String>

  init(besides names: [String]) {
    named = Set(names.compactMap(Path.canonical))
  }

  /// A warning for each such entry of `folder`.
  func results(in folder: String) -> [LoadResult] {
    // A folder that cannot be listed has an error already.
    let names = (try? Folder.names(in: folder, excludingFiles: ThemeLoader.isThemeFile)) ?? []
    return names.filter { !$0.hasPrefix(".") }.compactMap { name in
      let path = Path.join(folder, name)
      let reason =
        File.kind(at: path) == .folder ? reason(forSubfolder: path) : Self.reason(forFile: path)
      guard let reason, !isNamed(path) else { return nil }
      let finding = Finding(
        severity: .warning, code: .unchecked, message: "\(path) was not checked, as \(reason)",
        help: "name it on the command line too, or move it out of \(folder)")
      return LoadResult(path: path, imported: nil, report: ValidationReport(findings: [finding]))
    }
  }

  private func isNamed(_ path: String) -> Bool {
    Path.canonical(path).map(named.contains) ?? false
  }

  /// Why a file that looks like a theme is not read with its folder. Nil for any other file.
  static func reason(forFile path: String) -> String? {
    guard !ThemeLoader.isThemeFile(path) else { return nil }
    let name = path.trimmed.lowercased()
    if ThemeLoader.isThemeFile(name)
      || [".json5", ".jsn", ".json.txt"].contains(where: name.hasSuffix)
    {
      return "its name does not end in .json"
    }
    guard schemeExtensions.contains(where: name.hasSuffix),
      let bytes = try? File.read(path, limit: ImportInput.sizeLimit, regularOnly: true)
    else { return nil }
    return ImportFormat(detectingIn: bytes).map { "it is in the format \($0)" }
  }

  private func reason(forSubfolder path: String) -> String? {
    var pending = [path]
    var count = 0
    while let folder = pending.popLast() {
      guard !isNamed(folder) else { continue }
      guard let names = try? Folder.names(in: folder) else { return "\(folder) cannot be read" }
      count += names.count
      guard count <= Self.searchLimit else { return "it is a subfolder" }
      for name in names where !name.hasPrefix(".") {
        let entry = Path.join(folder, name)
        if File.kind(at: entry) == .folder {
          pending.append(entry)
        } else if ThemeLoader.isThemeFile(name), !isNamed(entry) {
          return "it is a subfolder"
        }
      }
    }
    return nil
  }
}
