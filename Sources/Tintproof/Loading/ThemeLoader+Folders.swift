import Synchronization
import TintproofSystem

extension ThemeLoader {
  /// Judges each theme of a folder on all cores, and then its `tenants.json`.
  ///
  /// - Parameters:
  ///   - folder: The folder.
  ///   - keepsAccepted: Whether the results of accepted files hold their themes. For thousands of
  ///     files, getting the memory for those takes a fifth of the time.
  ///   - progress: Called from any thread with the number of files done, and the total.
  /// - Returns: A result for each file, in order of name; none for a folder without themes.
  package func check(
    folder: String, keepsAccepted: Bool = true, progress: (@Sendable (Int, Int) -> Void)? = nil
  )
    -> [LoadResult]
  {
    let tenants = Path.join(folder, TenantsFile.name)
    return checkThemes(in: folder, keepsAccepted: keepsAccepted, progress: progress)
      + (File.kind(at: tenants) == nil ? [] : [checkTenants(at: tenants).result])
  }

  func checkThemes(
    in folder: String, keepsAccepted: Bool = true, progress: (@Sendable (Int, Int) -> Void)? = nil
  )
    -> [LoadResult]
  {
    let paths: [String]
    do {
      paths = try FolderIndex.themeFiles(in: folder)
    } catch {
      return [Draft(error).result]
    }
    let done = Atomic(0)
    var results = paths.concurrentMap { path in
      var result = checkListedFile(path)
      if !keepsAccepted, result.status == .accepted { result.dropTheme() }
      progress?(done.add(1, ordering: .relaxed).newValue, paths.count)
      return result
    }
    warnOfSharedIDs(in: &results)
    return results
  }

  /// An id belongs to the file that is named for it, or else to the first that has it.
  private func warnOfSharedIDs(in results: inout [LoadResult]) {
    var owners: [String: Int] = [:]
    for (index, result) in results.enumerated() {
      guard let id = result.id, let owner = owners.updateValue(index, forKey: id) else { continue }
      let (winner, loser) =
        Path.name(of: result.path) == id + ".json" ? (index, owner) : (owner, index)
      owners[id] = winner
      let lineage = (results[loser].theme ?? checkListedFile(results[loser].path).theme)?.provenance
        .lineage
      results[loser].findings.append(
        Finding(
          severity: .warning, code: .duplicate,
          message: "the id \(id.quotedForMessage) already means \(results[winner].path)",
          help: "give this theme an id of its own",
          location: lineage.map {
            $0.file.location(of: $0.declaration.id?.range ?? $0.declaration.start)
          }))
    }
  }
}
