import Synchronization
import Tintproof
import TintproofLibc
import TintproofSystem

/// The file system as it would be with a commit checked out. A path outside the repository is read
/// from disk.
final class CommitStorage: ThemeStorage {
  private typealias Entry = GitRepository.Entry
  /// An absolute path, as bytes. `String` would equate two names that differ in Unicode form.
  private typealias Key = [UInt8]

  private struct Cache {
    /// By object id. An object that is too large has `nil`.
    var contents: [String: [UInt8]?] = [:]
    var failure: CommandError?
  }

  /// The most symbolic links to follow before assuming a loop, as on Linux.
  private static let linkLimit: Int = 40

  private let repository: GitRepository
  /// With a separator at its end.
  private let rootPrefix: String
  private let entries: [Key: Entry]
  /// The names in each folder.
  private let folders: [Key: [String]]
  private let cache: Mutex<Cache> = Mutex(Cache())

  init(_ repository: GitRepository, commit: String) throws(CommandError) {
    var entries: [Key: Entry] = [:]
    var folders: [Key: [String]] = [Key(repository.root.utf8): []]
    for entry in try repository.entries(of: commit) {
      var path = Path.join(repository.root, entry.path)
      entries[Key(path.utf8)] = entry
      // Add the name to its folder, and each new folder to the one above it.
      var isNew = true
      while isNew, path != "/" {
        let folder = Path.folder(of: path)
        isNew = folders[Key(folder.utf8)] == nil
        folders[Key(folder.utf8), default: []].append(Path.name(of: path))
        path = folder
      }
    }
    self.repository = repository
    self.entries = entries
    self.folders = folders
    rootPrefix = Path.join(repository.root, "")
  }

  /// Whether the commit says nothing about `path`: it leads out of the repository, or into a
  /// submodule.
  func isUnversioned(_ path: String) -> Bool {
    guard let resolved = resolve(path) else { return false }
    let ancestors = sequence(first: resolved) { $0 == "/" ? nil : Path.folder(of: $0) }
    return !contains(resolved) || ancestors.contains { entry(at: $0)?.kind == .submodule }
  }

  /// The files at any depth in a folder, from that folder.
  func paths(in folder: String) -> [String] {
    guard let folder = resolve(folder) else { return [] }
    return (folders[Key(folder.utf8)] ?? []).flatMap { name in
      let path = Path.join(folder, name)
      return entry(at: path) == nil ? paths(in: path).map { Path.join(name, $0) } : [name]
    }
  }

  /// Reads many files with one call to git, so that later reads need none.
  func prefetch(_ paths: [String]) {
    fetch(paths.compactMap(resolve).compactMap(entry))
  }

  /// Throws if git failed during a read. The loader takes such a file for a missing one.
  func checkReads() throws(CommandError) {
    if let failure = cache.withLock({ $0.failure }) { throw failure }
  }

  // MARK: ThemeStorage

  func kind(at path: String) -> File.Kind? {
    guard let path = resolve(path) else { return nil }
    guard contains(path) else { return File.kind(at: path) }
    if let entry = entry(at: path) { return entry.kind == .file ? .regular : .folder }
    return folders[Key(path.utf8)] == nil ? nil : .folder
  }

  func isLink(_ path: String) -> Bool {
    guard let folder = resolve(Path.folder(of: path)) else { return false }
    let path = Path.join(folder, Path.name(of: path))
    return contains(path) ? entry(at: path)?.kind == .link : File.isLink(path)
  }

  func canonicalPath(of path: String) -> String? {
    kind(at: path) == nil ? nil : resolve(path)
  }

  func fileNames(in folder: String) throws(FileError) -> [String] {
    guard let path = resolve(folder), contains(path) else {
      return try Folder.fileNames(in: folder)
    }
    guard let names = folders[Key(path.utf8)] else {
      throw FileError(path: folder, cause: .system(ENOENT))
    }
    return names.filter { kind(at: Path.join(path, $0)) != .folder }
  }

  func read(_ path: String, limit: Int, regularOnly: Bool) throws(FileError) -> [UInt8] {
    guard let resolved = resolve(path) else { throw FileError(path: path, cause: .system(ELOOP)) }
    guard contains(resolved) else {
      return try File.read(resolved, limit: limit, regularOnly: true)
    }
    guard let entry = entry(at: resolved), entry.kind == .file else {
      throw FileError(path: path, cause: .system(kind(at: resolved) == nil ? ENOENT : EISDIR))
    }
    // A search for an id opens every theme in the folder.
    let bytes = contents(of: entry) {
      let folder = Path.folder(of: resolved)
      return (folders[Key(folder.utf8)] ?? []).filter(ThemeLoader.isListed)
        .compactMap { self.entry(at: Path.join(folder, $0)) }
    }
    guard let bytes, bytes.count <= limit else {
      throw FileError(path: path, cause: .tooLarge(limit: limit))
    }
    return bytes
  }

  // MARK: Paths and contents

  private func contains(_ resolved: String) -> Bool {
    resolved == repository.root || resolved.utf8.starts(with: rootPrefix.utf8)
  }

  private func entry(at resolved: String) -> Entry? { entries[Key(resolved.utf8)] }

  /// The absolute path, through the commit's symbolic links. Nil if the links form a loop.
  private func resolve(_ path: String) -> String? {
    func steps(of path: some Collection<UInt8>) -> [String] {
      path.split(separator: UInt8(ascii: "/")).map { String(decoding: $0, as: UTF8.self) }
        .reversed()
    }
    var pending = steps(of: Path.absolute(path).utf8)
    var current = "/"
    var linkCount = 0
    while let name = pending.popLast() {
      guard name != "." else { continue }
      let next = name == ".." ? Path.folder(of: current) : Path.join(current, name)
      guard let link = entry(at: next), link.kind == .link else {
        current = contains(next) ? next : Path.canonical(next) ?? next
        continue
      }
      linkCount += 1
      let target = contents(of: link) { entries.values.filter { $0.kind == .link } }
      guard linkCount <= Self.linkLimit, let target else { return nil }
      if target.first == UInt8(ascii: "/") { current = "/" }
      pending += steps(of: String(pathBytes: target).utf8)
    }
    return current
  }

  /// - Parameter others: What to read with the same call to git, if one is needed.
  private func contents(of entry: Entry, with others: () -> [Entry]) -> [UInt8]? {
    if let known = cache.withLock({ $0.contents[entry.objectID] }) { return known }
    fetch([entry] + others())
    return cache.withLock { $0.contents[entry.objectID] ?? nil }
  }

  private func fetch(_ entries: [Entry]) {
    let wanted = Set(entries.filter { $0.kind != .submodule }.map(\.objectID))
    cache.withLock { cache in
      guard cache.failure == nil else { return }
      let ids = wanted.filter { cache.contents[$0] == nil }
      do throws(CommandError) {
        let found = try repository.contents(ofObjects: Array(ids), limit: ThemeLoader.sizeLimit)
        for id in ids { cache.contents.updateValue(found[id], forKey: id) }
      } catch {
        cache.failure = error
      }
    }
  }
}
