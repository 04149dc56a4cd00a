import Observation
import Tintproof
@_spi(Package) import TintproofCatalog
import TintproofSystem

/// The theme files of the folder that the studio was started in.
///
/// The folder may hold thousands of other files, so it is read on another thread.
@MainActor @Observable
final class ThemeFolder {
  /// In order of name. It is empty until the folder has been read.
  private(set) var files: [CatalogFile] = []

  private let path: String?
  @ObservationIgnored private var reading: Task<Void, Never>?

  init(path: String?) {
    self.path = path
  }

  deinit { reading?.cancel() }

  /// The listed file that `path` leads to.
  func file(at path: String) -> CatalogFile? {
    guard let folder = self.path, Path.isSameFile(Path.folder(of: path), folder) else { return nil }
    let name = Path.name(of: path)
    return files.first { $0.id == name }
  }

  func refresh(with searchPath: ThemeSearchPath) {
    guard let path else { return }
    let reader = FolderReader(registry: searchPath.store.registry, folders: searchPath.folders)
    reading?.cancel()
    reading = Task.detached { [weak self] in
      let files = reader.files(in: path)
      await self?.finishReading(files)
    }
  }

  private func finishReading(_ found: [CatalogFile]) {
    if !Task.isCancelled { files = found }
  }
}

/// Loads and validates the files of a folder that are meant to be themes.
private struct FolderReader: Sendable {
  /// Every frame lists the themes for the command palette, so more would slow the studio down.
  private static let limit: Int = 200

  private let registry: ThemeRegistry
  private let loader: ThemeLoader

  init(registry: ThemeRegistry, folders: [String]) {
    self.registry = registry
    loader = ThemeLoader(registry: registry, folders: folders)
  }

  func files(in folder: String) -> [CatalogFile] {
    let names: [String]
    do {
      names = try Folder.fileNames(in: folder)
    } catch {
      return [CatalogFile(id: ".", name: "Not readable", note: "Cannot read \(error).")]
    }
    var files: [CatalogFile] = []
    for name in names where ThemeLoader.isListed(name: name) && !ThemeLoader.isTenantsFile(name) {
      guard !Task.isCancelled else { break }
      guard let file = file(at: Path.join(folder, name)) else { continue }
      guard files.count < Self.limit else {
        let note =
          "Only the first \(Self.limit) files are listed. Open another with tintproof FILE."
        files.append(CatalogFile(id: ".", name: "And more", note: note))
        break
      }
      files.append(file)
    }
    return files.map { notingSharedID(of: $0, among: files) }
  }

  /// Nil for a file that is not a theme, and for one that is listed already as a registered theme.
  private func file(at path: String) -> CatalogFile? {
    let name = Path.name(of: path)
    var file = CatalogFile(id: name, name: name.withVisibleControls)
    do {
      let document = try ThemeDocument(contentsOfFile: path)
      guard document.looksLikeTheme else { return nil }
      let result = document.load(with: loader)
      guard let theme = result.theme else {
        file.note = result.findings.firstError.map(Self.note)
        return file
      }
      if let registered = registry[theme.id]?.document, Path.isSameFile(registered.path, path) {
        return nil
      }
      file.theme = theme
      file.isReadable = ThemeValidator().validate(theme).isValid
    } catch {
      // A pipe or a huge file cannot be a theme. One that could not be read may be.
      guard case .system = error.cause else { return nil }
      file.note = "Cannot read it: \(error.reason)."
    }
    return file
  }

  private static func note(for error: Finding) -> String {
    let line = error.location.map { "Line \($0.line): " } ?? ""
    return line + [error.message, error.help].compactMap(\.self).joined(separator: "; ")
  }

  private func notingSharedID(of file: CatalogFile, among files: [CatalogFile]) -> CatalogFile {
    guard let id = file.theme?.id else { return file }
    let registered = registry[id].map { $0.document?.path ?? "the built-in \($0.name)" }
    let sibling = files.first { $0.id != file.id && $0.theme?.id == id }
    guard let other = registered ?? sibling?.name else { return file }
    var file = file
    file.sharesID = true
    file.note =
      "Its id \(id.quotedForMessage) is also that of \(other.withVisibleControls). "
      + "An app can have only one of the two."
    return file
  }
}
