import Synchronization
import TintproofSystem

/// Finds, loads and judges themes. It can be used from many threads.
///
/// It remembers the files that themes extend, so make a new one to see changes on disk.
package final class ThemeLoader: Sendable {
  let registry: ThemeRegistry
  let folders: [String]
  let index: FolderIndex = FolderIndex()
  /// Files that were extended, by canonical path.
  let parents: Mutex<[String: Theme]> = Mutex([:])
  let consulted: Mutex<Set<String>> = Mutex([])
  private let validator: ThemeValidator

  /// - Parameters:
  ///   - registry: Where ids are looked up last.
  ///   - folders: Where ids are looked up first, in order. One that is missing is passed over.
  ///   - level: The level to judge at, in place of each theme's own.
  package init(
    registry: ThemeRegistry = ThemeRegistry(), folders: [String] = [], level: ContrastLevel? = nil
  ) {
    self.registry = registry
    self.folders = folders
    validator = ThemeValidator(level: level)
  }

  /// Every path at which an extended theme was looked for, whether or not one was there.
  package var consultedPaths: Set<String> { consulted.withLock { $0 } }

  /// Loads a theme without judging its colours.
  package func load(_ source: ThemeSource) -> LoadResult {
    draft(source).result
  }

  /// Loads a theme and judges its colours. A file named `tenants.json` is checked as such.
  package func check(_ source: ThemeSource) -> LoadResult {
    switch source {
    case .named(let path) where TenantsFile.isTenantsFile(path),
      .file(let path) where TenantsFile.isTenantsFile(path):
      checkTenants(at: path).result
    default:
      draft(source).judge(with: validator)
    }
  }

  func checkListedFile(_ path: String) -> LoadResult {
    draft(file: path, regularOnly: true).judge(with: validator)
  }

  /// Every id that ``ThemeSource/named(_:)`` would find.
  func knownIDs(alsoIn folder: String? = nil) -> [String] {
    ((folder.map { [$0] } ?? []) + folders).flatMap(index.ids(in:)) + registry.ids
  }

  private func draft(_ source: ThemeSource) -> Draft {
    switch source {
    case .file(let path):
      return draft(file: path, regularOnly: false)
    case .bytes(let bytes, let name, let folder):
      return draft(ThemeDocument(bytes: bytes, path: name, folder: folder))
    case .standardInput:
      do {
        let bytes = try Stream.standardInput.readToEnd(limit: ThemeFile.sizeLimit)
        return draft(.bytes(bytes, name: "stdin", folder: "."))
      } catch {
        return Draft(error)
      }
    case .named(let name):
      if Self.isPath(name) { return draft(.file(name)) }
      if let draft = draft(id: name) { return draft }
      if File.kind(at: name) != nil || File.isLink(name) { return draft(.file(name)) }
      return Draft(LoadResult(path: name, unavailable: .notFound("theme", name, among: knownIDs())))
    case .tenant(let tenant):
      do {
        let id = try themeID(forTenant: tenant)
        return draft(id: id)
          ?? Draft(LoadResult(path: id, unavailable: .notFound("theme", id, among: knownIDs())))
      } catch {
        let isUnavailable = error.errors.allSatisfy { $0.location == nil }
        return Draft(
          LoadResult(path: tenant, findings: error.findings, isUnavailable: isUnavailable))
      }
    }
  }

  func draft(_ document: ThemeDocument) -> Draft {
    guard document.bytes.count <= ThemeFile.sizeLimit else {
      return Draft(FileError(path: document.path, cause: .tooLarge(limit: ThemeFile.sizeLimit)))
    }
    let child = Child(path: document.path, folder: document.folder, isFile: document.isFile)
    return draft(bytes: document.bytes, as: child)
  }

  private func draft(id: String) -> Draft? {
    for folder in folders {
      if let path = index.path(ofID: id, in: folder) { return draft(file: path, regularOnly: true) }
    }
    return registry[id].map {
      Draft(LoadResult(path: $0.id, id: $0.id, theme: $0, findings: $0.provenance.warnings))
    }
  }

  private func draft(file path: String, regularOnly: Bool) -> Draft {
    do {
      let bytes = try File.read(path, limit: ThemeFile.sizeLimit, regularOnly: regularOnly)
      return draft(bytes: bytes, as: Child(path: path, folder: Path.folder(of: path), isFile: true))
    } catch {
      return Draft(error)
    }
  }

  private func draft(bytes: [UInt8], as child: Child) -> Draft {
    // Like standard input, a pipe has its relatives in the working folder.
    let isPiped = child.folder != nil && Path.isDescriptor(child.path)
    let child = isPiped ? Child(path: child.path, folder: ".", isFile: false) : child
    return Draft(bytes: bytes, path: child.path) { reference throws(ExtendsError) in
      try parent(reference, of: child, descendants: [])
    }
  }

  static func isPath(_ reference: String) -> Bool {
    reference.utf8.contains(UInt8(ascii: "/")) || FolderIndex.hasThemeExtension(reference)
  }
}
