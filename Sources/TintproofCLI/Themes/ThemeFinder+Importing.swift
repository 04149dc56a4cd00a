import Tintproof
import TintproofFormats
import TintproofSystem

/// Lets every command take a file that `import` reads in place of a theme.
extension ThemeFinder {
  /// More import notes than this are replaced by one line, so the command's output is easy to find.
  private static let noteLimit: Int = 3

  /// Loads a theme and checks its colours.
  func check(_ source: ThemeSource) -> LoadResult {
    let (result, isImported) = read(source, isChecking: true, with: loader.check)
    guard isImported, let theme = result.theme else { return result }
    let report = ThemeValidator(level: level).validate(theme)
    var checked = LoadResult(path: result.path, imported: theme, report: report)
    checked.findings += result.findings
    return checked
  }

  /// Loads a theme with its JSON text. An imported theme gets new text, and has no file to save to.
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

  /// Loads a source as a theme, or else imports it. A file in another format always has findings as
  /// a theme, so the import is tried only if there are some.
  ///
  /// - Parameter isChecking: Whether to add a warning for each part of a terminal scheme that was not
  ///   read or was filled with a default, so that every report format has it.
  func read(_ source: ThemeSource, isChecking: Bool = false, with load: (ThemeSource) -> LoadResult)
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
      let gaps = isChecking && imported.format.isTerminal ? imported.notes : []
      // When the report goes to a terminal too, these notes would repeat its warnings.
      if gaps.isEmpty || !console.output.isTerminal { printNotes(of: imported, path: path) }
      if !isChecking { console.report(imported.warnings.map { "\($0.description)" }) }
      let report = ValidationReport(
        findings: imported.warnings
          + gaps.map { Finding(severity: .warning, code: .unchecked, message: $0) })
      imported.theme.provenance = Provenance()
      return (LoadResult(path: path, imported: imported.theme, report: report), true)
    } catch {
      let fileError = error as? FileError
      let findings = [fileError.map(Finding.init), (error as? ImportError)?.finding].compactMap(
        \.self)
      let report = ValidationReport(findings: findings)
      return (LoadResult(path: fileError?.path ?? path, imported: nil, report: report), true)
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

  private func printNotes(of imported: ImportedTheme, path: String) {
    let notes =
      imported.notes.count <= Self.noteLimit
      ? imported.notes
      : ["read as \(imported.format); \"\(Program.name) import\" shows how"]
    console.report(notes.map { "\("note:", .strong) \(path): \($0)" })
  }
}

extension ThemeSource {
  /// This source, with a pipe's contents read into memory, because a pipe can be read only once.
  func rereadable() throws(FileError) -> ThemeSource {
    switch self {
    case .standardInput:
      let bytes = try Stream.standardInput.readToEnd(limit: ImportInput.sizeLimit)
      return .bytes(bytes, name: "stdin", folder: ".")
    case .named(let path) where path.contains("/") && File.kind(at: path) == .special:
      let bytes = try File.read(path, limit: ImportInput.sizeLimit)
      return .bytes(bytes, name: path, folder: Path.folder(of: path))
    default:
      return self
    }
  }
}
