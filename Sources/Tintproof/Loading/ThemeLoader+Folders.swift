import Dispatch
import Synchronization
import TintproofSystem

extension ThemeLoader {
  /// Judges each theme of a folder on all cores, and then its `tenants.json`.
  ///
  /// - Parameter progress: Called from any thread with the number of files done, and the total.
  /// - Returns: A result for each file, in order of name; none for a folder without themes.
  package func check(folder: String, progress: (@Sendable (Int, Int) -> Void)? = nil)
    -> [LoadResult]
  {
    let tenants = Path.join(folder, TenantsFile.name)
    return checkThemes(in: folder, progress: progress)
      + (File.kind(at: tenants) == nil ? [] : [checkTenants(at: tenants).result])
  }

  func checkThemes(in folder: String, progress: (@Sendable (Int, Int) -> Void)? = nil)
    -> [LoadResult]
  {
    let paths: [String]
    do {
      paths = try FolderIndex.themeFiles(in: folder)
    } catch {
      return [Draft(error).result]
    }
    let slots = Mutex([LoadResult?](repeating: nil, count: paths.count))
    let done = Atomic(0)
    DispatchQueue.concurrentPerform(iterations: paths.count) { index in
      let result = checkListedFile(paths[index])
      slots.withLock { $0[index] = result }
      progress?(done.add(1, ordering: .relaxed).newValue, paths.count)
    }
    var results = slots.withLock { $0.compactMap(\.self) }
    Self.warnOfSharedIDs(in: &results)
    return results
  }

  /// An id belongs to the file that is named for it, or else to the first that has it.
  private static func warnOfSharedIDs(in results: inout [LoadResult]) {
    var owners: [String: Int] = [:]
    for (index, result) in results.enumerated() {
      guard let id = result.id, let owner = owners.updateValue(index, forKey: id) else { continue }
      let (winner, loser) =
        Path.name(of: result.path) == id + ".json" ? (index, owner) : (owner, index)
      owners[id] = winner
      let lineage = results[loser].theme?.provenance.lineage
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
