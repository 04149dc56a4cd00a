import Synchronization
import TintproofSystem

extension ThemeLoader {
  /// Validates each theme of a folder on all cores, and then its `tenants.json`.
  ///
  /// - Returns: A result for each file, in order of name; none for a folder without themes.
  package func check(folder: String) -> [LoadResult] {
    check(folder: folder) { $0 }
  }

  /// Like ``check(folder:)``, but keeps only what the caller needs of each result. With thousands
  /// of files, that saves most of the memory, and the time to allocate and free it.
  ///
  /// - Parameters:
  ///   - folder: The folder.
  ///   - progress: Called from any thread with the number of files done, and the total.
  ///   - digest: Called from any thread, and a second time for a file whose id is another's.
  /// - Returns: The digest of each file's result.
  package func check<Digest: Sendable>(
    folder: String, progress: (@Sendable (Int, Int) -> Void)? = nil,
    keeping digest: @Sendable (LoadResult) -> Digest
  ) -> [Digest] {
    var digests = checkThemes(in: folder, progress: progress, keeping: digest)
    let tenants = Path.join(folder, TenantsFile.name)
    if storage.hasEntry(at: tenants) { digests.append(digest(checkTenants(at: tenants).result)) }
    return digests
  }

  /// Whether a file of this name is read with its folder, unless it is hidden.
  package static func isThemeFile(_ name: String) -> Bool { FolderIndex.hasThemeExtension(name) }

  func checkThemes<Digest: Sendable>(
    in folder: String, progress: (@Sendable (Int, Int) -> Void)? = nil,
    keeping digest: @Sendable (LoadResult) -> Digest
  ) -> [Digest] {
    let paths: [String]
    do {
      paths = try index.themeFiles(in: folder)
    } catch {
      return [digest(Draft(error).result)]
    }
    let done = Atomic(0)
    let total = paths.count
    let groups = Self.groups(of: paths).concurrentMap { paths in
      var group = CheckedGroup<Digest>()
      group.ids.reserveCapacity(paths.count)
      group.digests.reserveCapacity(paths.count)
      checkListedFiles(paths) { result in
        group.ids.append(result.id)
        group.digests.append(digest(result))
        progress?(done.add(1, ordering: .relaxed).newValue, total)
      }
      return group
    }
    var digests = groups.flatMap { $0.digests }
    let clashes = IDClash.all(among: groups.flatMap { $0.ids }, ofFiles: paths)
    let warned = clashes.concurrentMap { clash in
      var result = checkListedFile(paths[clash.duplicateIndex])
      result.findings.append(clash.warning(in: result.theme))
      return digest(result)
    }
    for (clash, digest) in zip(clashes, warned) { digests[clash.duplicateIndex] = digest }
    return digests
  }

  /// The files that one thread checks together. A small folder has small groups, so that it still
  /// keeps every core busy.
  private static func groups(of paths: [String]) -> [ArraySlice<String>] {
    let size = (paths.count / 64).clamped(to: 1...24)
    return stride(from: 0, to: paths.count, by: size).map { paths[$0...].prefix(size) }
  }
}

/// What is kept of each file in a group.
private struct CheckedGroup<Digest: Sendable>: Sendable {
  var ids: [String?] = []
  var digests: [Digest] = []
}

/// A file with the same id as another in its folder. The id belongs to the file that is named after
/// it, or else to the first file that has it.
private struct IDClash: Sendable {
  /// The file's index in the folder's list.
  let duplicateIndex: Int
  private let id: String
  private let ownerPath: String

  static func all(among ids: [String?], ofFiles paths: [String]) -> [IDClash] {
    var owners = [String: Int](minimumCapacity: ids.count)
    var clashes: [IDClash] = []
    for case (let index, let id?) in ids.enumerated() {
      guard let earlier = owners.updateValue(index, forKey: id) else { continue }
      let isNamedForID = Path.name(of: paths[index]) == id + ".json"
      let owner = isNamedForID ? index : earlier
      let duplicateIndex = isNamedForID ? earlier : index
      owners[id] = owner
      clashes.append(IDClash(duplicateIndex: duplicateIndex, id: id, ownerPath: paths[owner]))
    }
    return clashes
  }

  /// - Parameter theme: The theme of the duplicate file, if it loaded.
  func warning(in theme: Theme?) -> Finding {
    Finding(
      severity: .warning, code: .duplicate,
      message: "the id \(id.quotedForMessage) already means \(ownerPath)",
      help: "give this theme an id of its own",
      location: theme?.provenance.lineage.map {
        $0.file.location(of: $0.declaration.id?.range ?? $0.declaration.start)
      })
  }
}
