import Synchronization
import TintproofSystem

extension ThemeLoader {
  /// Judges each theme of a folder on all cores, and then its `tenants.json`.
  ///
  /// - Returns: A result for each file, in order of name; none for a folder without themes.
  package func check(folder: String) -> [LoadResult] {
    check(folder: folder) { $0 }
  }

  /// Like ``check(folder:)``, but keeps only what the caller needs of each result. For thousands
  /// of files, that spares most of the memory, and the time that it takes to get and free it.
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
    if File.kind(at: tenants) != nil { digests.append(digest(checkTenants(at: tenants).result)) }
    return digests
  }

  func checkThemes<Digest: Sendable>(
    in folder: String, progress: (@Sendable (Int, Int) -> Void)? = nil,
    keeping digest: @Sendable (LoadResult) -> Digest
  ) -> [Digest] {
    let paths: [String]
    do {
      paths = try FolderIndex.themeFiles(in: folder)
    } catch {
      return [digest(Draft(error).result)]
    }
    let done = Atomic(0)
    let files = paths.concurrentMap { path in
      let result = checkListedFile(path)
      progress?(done.add(1, ordering: .relaxed).newValue, paths.count)
      return (id: result.id, digest: digest(result))
    }
    var digests = files.map { $0.digest }
    let clashes = IDClash.all(among: files.map { $0.id }, ofFiles: paths)
    let warned = clashes.concurrentMap { clash in
      var result = checkListedFile(paths[clash.loser])
      result.findings.append(clash.warning(in: result.theme))
      return digest(result)
    }
    for (clash, digest) in zip(clashes, warned) { digests[clash.loser] = digest }
    return digests
  }
}
