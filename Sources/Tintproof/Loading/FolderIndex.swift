import Synchronization
import TintproofJSON
import TintproofSystem

/// Finds theme files by id. A folder's files are opened only when no file is named for the id.
final class FolderIndex: Sendable {
  private let storage: any ThemeStorage
  private let catalogs: Mutex<[String: KeyTable<String>]> = Mutex([:])

  init(storage: any ThemeStorage) {
    self.storage = storage
  }

  /// The paths of the themes in a folder, in order. Hidden files and subfolders are left out.
  func themeFiles(in folder: String) throws(FileError) -> [String] {
    try storage.fileNames(in: folder)
      .filter { ThemeLoader.isListed(name: $0) && $0 != TenantsFile.name }
      .map { Path.join(folder, $0) }
  }

  static func hasThemeExtension(_ name: String) -> Bool {
    name.hasSuffix(".json") || [".json", ".jsonc"].contains(where: name.lowercased().hasSuffix)
  }

  func path(ofID id: String, in folder: String) -> String? {
    guard Theme.isValid(id: id) else { return nil }
    let named = Path.join(folder, id + ".json")
    // A broken link counts too. Otherwise a built-in theme of that id would be used in silence.
    let isThere = storage.kind(at: named).map { $0 == .regular } ?? storage.isLink(named)
    if isThere, !TenantsFile.isTenantsFile(named) { return named }
    // Nearly every theme extends `standard`. A copied file that kept this id must not become the
    // parent of them all.
    guard id != Theme.standardID else { return nil }
    let catalog = catalog(of: folder)
    return catalog.index(of: id).map { catalog.entries[$0].meaning }
  }

  func ids(in folder: String) -> [String] {
    catalog(of: folder).entries.map(\.name)
  }

  private func catalog(of folder: String) -> KeyTable<String> {
    catalogs.withLock { catalogs in
      if let known = catalogs[folder] { return known }
      let paths = (try? themeFiles(in: folder)) ?? []
      let catalog = KeyTable(paths.compactMap { path in id(ofFile: path).map { ($0, path) } })
      catalogs[folder] = catalog
      return catalog
    }
  }

  private func id(ofFile path: String) -> String? {
    guard let bytes = try? storage.readTheme(at: path) else { return nil }
    let member = JSONDocument(bytes: bytes).root?.members?.first { Spelling.folded($0.key) == "id" }
    return member?.value.string?.trimmed ?? Path.stem(of: path)
  }
}
