import Synchronization
import TintproofSystem

/// Finds, loads and validates themes. It can be used from many threads.
///
/// It caches the files that themes extend, so make a new loader to see changes on disk.
package final class ThemeLoader: Sendable {
  let registry: ThemeRegistry
  let folders: [String]
  let storage: any ThemeStorage
  let index: FolderIndex
  /// Files that were extended, by canonical path.
  private let parents: Mutex<[String: Theme]> = Mutex([:])
  private let consulted: Mutex<Set<String>> = Mutex([])
  private let validator: ThemeValidator
  private let unknownNameAdvice: String?

  /// - Parameters:
  ///   - registry: Where ids are looked up last.
  ///   - folders: Where ids are looked up first, in order. One that is missing is skipped.
  ///   - level: The level to validate at, in place of each theme's own.
  ///   - storage: Where files are read.
  ///   - unknownNameAdvice: A clause to add to the help for a name that is no id and no file.
  package init(
    registry: ThemeRegistry = ThemeRegistry(), folders: [String] = [], level: ContrastLevel? = nil,
    storage: any ThemeStorage = DiskStorage(), unknownNameAdvice: String? = nil
  ) {
    self.registry = registry
    self.folders = folders
    self.storage = storage
    self.unknownNameAdvice = unknownNameAdvice
    index = FolderIndex(storage: storage)
    validator = ThemeValidator(level: level)
  }

  /// Every path at which an extended theme was looked for, whether or not one was there.
  package var consultedPaths: Set<String> { consulted.withLock { $0 } }

  /// Loads a theme without validating its colours.
  package func load(_ source: ThemeSource) -> LoadResult {
    draft(source).result
  }

  /// Loads a theme and validates its colours. A file named `tenants.json` is checked as such.
  package func check(_ source: ThemeSource) -> LoadResult {
    switch source {
    case .named(let path) where TenantsFile.isTenantsFile(path),
      .file(let path) where TenantsFile.isTenantsFile(path):
      checkTenants(at: path).result
    default:
      validated(draft(source))
    }
  }

  func checkListedFile(_ path: String) -> LoadResult {
    validated(draft(file: path, regularOnly: true))
  }

  private func validated(_ draft: Draft) -> LoadResult {
    draft.validate(with: validator)
    return draft.result
  }

  /// Like ``checkListedFile(_:)`` for each path, in order.
  ///
  /// It takes several files through one step before it starts the next. That keeps each step's code
  /// in the processor's caches, and saves about 15% of the time.
  func checkListedFiles(_ paths: ArraySlice<String>, each body: (LoadResult) -> Void) {
    var rest = paths
    while !rest.isEmpty {
      let drafts = readBatch(from: &rest).map(draft(of:))
      for draft in drafts { draft.validate(with: validator) }
      for draft in drafts { body(draft.result) }
    }
  }

  /// A batch ends once it has this many bytes, so that only one large file is in memory at a time.
  private static let batchByteLimit: Int = 1 << 16

  private func readBatch(from paths: inout ArraySlice<String>) -> [ReadFile] {
    var files: [ReadFile] = []
    var size = 0
    while size < Self.batchByteLimit, let path = paths.popFirst() {
      let file = read(path, regularOnly: true)
      if case .success(let bytes) = file.contents { size += bytes.count }
      files.append(file)
    }
    return files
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
      if storage.kind(at: name) != nil || storage.isLink(name) { return draft(.file(name)) }
      return Draft(LoadResult(path: name, unavailable: unknownName(name)))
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

  private func unknownName(_ name: String) -> Finding {
    var finding = Finding.notFound("theme", name, among: knownIDs())
    if let help = finding.help, let unknownNameAdvice {
      finding.help = help + (help.hasSuffix("?") ? " If not, " : "; or ") + unknownNameAdvice
    }
    return finding
  }

  func draft(_ document: ThemeDocument) -> Draft {
    guard document.bytes.count <= ThemeFile.sizeLimit else {
      return Draft(FileError(path: document.path, cause: .tooLarge(limit: ThemeFile.sizeLimit)))
    }
    let child = Descendant(path: document.path, folder: document.folder, isFile: document.isFile)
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
    draft(of: read(path, regularOnly: regularOnly))
  }

  private struct ReadFile {
    let path: String
    let contents: Result<[UInt8], FileError>
  }

  private func read(_ path: String, regularOnly: Bool) -> ReadFile {
    let contents = Result { () throws(FileError) in
      try storage.read(path, limit: ThemeFile.sizeLimit, regularOnly: regularOnly)
    }
    return ReadFile(path: path, contents: contents)
  }

  private func draft(of file: ReadFile) -> Draft {
    switch file.contents {
    case .success(let bytes):
      let child = Descendant(path: file.path, folder: Path.folder(of: file.path), isFile: true)
      return draft(bytes: bytes, as: child)
    case .failure(let error):
      return Draft(error)
    }
  }

  private func draft(bytes: [UInt8], as child: Descendant) -> Draft {
    // As with standard input, the parents of a piped theme are looked up in the working folder.
    let isPiped = child.folder != nil && Path.isDescriptor(child.path)
    let child = isPiped ? Descendant(path: child.path, folder: ".", isFile: false) : child
    return Draft(bytes: bytes, path: child.path) { reference throws(ExtendsError) in
      try parent(reference, of: child, descendants: [])
    }
  }

  private static func isPath(_ reference: String) -> Bool {
    reference.utf8.contains(UInt8(ascii: "/")) || FolderIndex.hasThemeExtension(reference)
  }

  /// The theme whose `extends` is being resolved.
  private struct Descendant {
    let path: String
    let folder: String?
    let isFile: Bool
  }

  private func canonicalPath(of child: Descendant) -> String? {
    child.isFile ? storage.canonicalPath(of: child.path) : nil
  }

  private static let extendsLimit: Int = 16

  /// - Parameter descendants: The files whose loading led to `child`, outermost first.
  private func parent(_ reference: String?, of child: Descendant, descendants: [Descendant])
    throws(ExtendsError)
    -> Theme
  {
    guard let reference else { return .standard }
    let tooDeep = ExtendsError(
      code: .limit, message: "extends goes deeper than the limit of \(Self.extendsLimit) themes",
      help: "extend a theme further up, or flatten one with `tintproof resolve`")
    guard descendants.count < Self.extendsLimit else { throw tooDeep }
    let parent: Theme
    if let path = try path(for: reference, from: child) {
      parent = try load(parentAt: path, for: descendants + [child])
    } else if let registered = registry[reference] {
      parent = registered
    } else {
      let missing = Finding.notFound("theme", reference, among: knownIDs(alsoIn: child.folder))
      throw ExtendsError(
        message: missing.message, help: missing.help, suggestion: missing.suggestion)
    }
    guard parent.provenance.lineage?.depth ?? 0 < Self.extendsLimit else { throw tooDeep }
    return parent
  }

  private func path(for reference: String, from child: Descendant) throws(ExtendsError) -> String? {
    // If the file is a symbolic link, its parent may be next to the link's target.
    let isLinked = child.isFile && storage.isLink(child.path)
    let parentFolders = [child.folder, isLinked ? canonicalPath(of: child).map(Path.folder) : nil]
      .compactMap(
        \.self)
    if Self.isPath(reference) || reference.contains("\\") {
      let relative = String(
        reference.map { $0 == "\\" ? "/" : $0 }.dropFirst(reference.hasPrefix("./") ? 2 : 0))
      let paths = parentFolders.map { Path.join($0, relative) }
      consulted.withLock { $0.formUnion(paths) }
      guard let path = paths.first(where: { storage.kind(at: $0) != nil }) ?? paths.first else {
        throw ExtendsError(
          message: "a theme that is not in a file cannot extend a path", help: "extend an id")
      }
      return path
    }
    consulted.withLock {
      $0.formUnion((parentFolders + folders).map { Path.join($0, reference + ".json") })
    }
    // A user's forest.json may extend the built-in forest.
    return (parentFolders + folders).lazy.compactMap { self.index.path(ofID: reference, in: $0) }
      .first {
        storage.canonicalPath(of: $0) != canonicalPath(of: child) || registry[reference] == nil
      }
  }

  private func load(parentAt path: String, for descendants: [Descendant]) throws(ExtendsError)
    -> Theme
  {
    consulted.withLock { _ = $0.insert(path) }
    let canonical = storage.canonicalPath(of: path) ?? path
    if let known = parents.withLock({ $0[canonical] }) { return known }
    if let start = descendants.firstIndex(where: { canonicalPath(of: $0) == canonical }) {
      let names = (descendants[start...].map(\.path) + [path]).map(Path.name(of:))
      throw ExtendsError(
        message: "extends has a cycle: \(names.joined(separator: " → "))",
        help: "have one of them extend another theme, such as \"standard\"")
    }
    let bytes: [UInt8]
    do {
      bytes = try storage.readTheme(at: path)
    } catch {
      throw ExtendsError(message: "cannot extend \(path): \(error.reason)")
    }

    var ancestorError: ExtendsError?
    let draft = Draft(bytes: bytes, path: path) { reference throws(ExtendsError) in
      do throws(ExtendsError) {
        let file = Descendant(path: path, folder: Path.folder(of: path), isFile: true)
        return try parent(reference, of: file, descendants: descendants)
      } catch {
        ancestorError = error
        throw error
      }
    }
    guard let theme = draft.base else { throw Self.error(extending: draft.result, ancestorError) }
    parents.withLock { $0[canonical] = theme }
    return theme
  }

  /// Passes on an ancestor's error, so that the message names the cause and not each file in
  /// between.
  private static func error(extending parent: LoadResult, _ ancestorError: ExtendsError?)
    -> ExtendsError
  {
    if let ancestorError {
      return ExtendsError(
        code: ancestorError.code, message: ancestorError.message,
        help: ancestorError.suggestion == nil ? ancestorError.help : "see \(parent.path)")
    }
    let first = parent.findings.first { $0.severity == .error }
    let place = first?.location?.description ?? parent.path
    return ExtendsError(
      message: "the extended theme has an error at \(place): \(first?.message ?? "")",
      help: first?.help)
  }
}

/// Why the theme that a file extends cannot be used.
struct ExtendsError: Error {
  var code: Finding.Code = .extends
  var message: String
  var help: String?
  var suggestion: String?
}
