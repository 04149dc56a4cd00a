import Tintproof
import TintproofFormats
import TintproofSystem

/// Lets every command take a file that `import` reads in place of a theme.
extension ThemeFinder {
  /// Beyond this many, an import's notes would bury the command's own output.
  private static let noteLimit: Int = 3

  /// Loads a theme and judges its colours.
  func check(_ source: ThemeSource) -> LoadResult {
    let (result, isImported) = read(source, with: loader.check)
    guard isImported, let theme = result.theme else { return result }
    let report = ThemeValidator(level: level).validate(theme)
    return LoadResult(path: result.path, imported: theme, report: report)
  }

  /// A theme and its text. An imported one has a text of its own, with no file to save over.
  func open(_ source: ThemeSource) -> (result: LoadResult, document: ThemeDocument?, isFile: Bool) {
    var opened: (document: ThemeDocument?, isFile: Bool) = (nil, false)
    let (result, isImported) = read(source) { source in
      let own = loader.open(source)
      opened = (own.document, own.isFile)
      return own.result
    }
    guard isImported else { return (result, opened.document, opened.isFile) }
    guard var theme = result.theme else { return (result, nil, false) }
    // The studio offers to save as ID.json, which must not be the file that was imported.
    if (theme.id + ".json") == Path.name(of: result.path).lowercased() { theme.id += "-theme" }
    let document = ThemeDocument(
      bytes: Array(theme.json().utf8), path: theme.id + ".json", folder: nil)
    return (result, document, false)
  }

  /// Another format always gives the theme loader something to remark on, so a sound theme is
  /// read once and never examined further.
  func read(_ source: ThemeSource, with load: (ThemeSource) -> LoadResult)
    -> (result: LoadResult, isImported: Bool)
  {
    var path = ""
    do {
      let source = try source.rereadable()
      let own = load(source)
      path = own.path
      guard !own.findings.isEmpty, var imported = try Self.importing(source, foundAt: path) else {
        return (own, false)
      }
      remark(on: imported, path: path)
      imported.theme.provenance = Provenance()
      return (LoadResult(path: path, imported: imported.theme, report: ValidationReport()), true)
    } catch {
      let unread = error as? FileError
      let findings = [unread.map(Finding.init), (error as? ImportError)?.finding].compactMap(\.self)
      let report = ValidationReport(findings: findings)
      return (LoadResult(path: unread?.path ?? path, imported: nil, report: report), true)
    }
  }

  private static func importing(_ source: ThemeSource, foundAt path: String) throws(ImportError)
    -> ImportedTheme?
  {
    switch source {
    case .bytes(let bytes, let name, let folder):
      return try ThemeImporter().importIfForeign(bytes, name: name, folder: folder)
    case .named(path), .file(path):
      if File.kind(at: path) == .folder { return try? ThemeImporter().importTheme(at: [path]) }
      guard let bytes = try? File.read(path, limit: ImportInput.sizeLimit, regularOnly: true) else {
        return nil
      }
      return try ThemeImporter().importIfForeign(bytes, name: path, folder: Path.folder(of: path))
    default:
      return nil
    }
  }

  private func remark(on imported: ImportedTheme, path: String) {
    let notes =
      imported.notes.count <= Self.noteLimit
      ? imported.notes
      : ["read as \(imported.format); \"\(Program.name) import\" shows how"]
    console.remark(notes.map { "\("note:", .strong) \(path): \($0)" })
  }
}
