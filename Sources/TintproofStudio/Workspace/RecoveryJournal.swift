import TintproofSystem

/// Keeps unsaved work in the state folder, in one file for each run.
///
/// A run holds a lock on its file. So a file that is not locked belongs to a run that has ended.
final class RecoveryJournal {
  private struct LockedFile {
    let path: String
    /// The lock is on a separate file, since each write replaces the file at `path`.
    let lock: FileLock

    init(path: String) throws(FileError) {
      lock = try FileLock(locking: path + ".lock")
      self.path = path
    }

    func discard() {
      File.discard(path)
      File.discard(path + ".lock")
    }
  }

  /// Enough for three copies of the largest theme, with every byte escaped.
  private static let sizeLimit: Int = 32 << 20

  private let folder: String?
  private var own: LockedFile?
  private var claimed: LockedFile?

  init(environment: ProcessEnvironment) {
    folder = environment.stateFolder.map { Path.join($0, "tintproof/recovery") }
  }

  /// The newest matching work of a run that has ended. It is locked, so no other run offers it.
  func claimAbandoned(where isWanted: (Recovery) -> Bool = { _ in true }) -> Recovery? {
    guard let folder, let names = try? Folder.names(in: folder) else { return nil }
    let files = names.filter { $0.hasSuffix(".json") }.map { Path.join(folder, $0) }
      .map { (path: $0, time: FileStamp(path: $0)?.changed ?? 0) }
    for (path, _) in files.sorted(by: { $0.time > $1.time }) {
      guard let file = try? LockedFile(path: path),
        let bytes = try? File.read(path, limit: Self.sizeLimit, regularOnly: true),
        let recovery = Recovery(bytes: bytes), isWanted(recovery)
      else { continue }
      claimed = file
      return recovery
    }
    return nil
  }

  func discardClaimed() {
    claimed.take()?.discard()
  }

  /// Makes the claimed file this run's own. So the work is never without a file, even on a full
  /// disk.
  func adoptClaimed() {
    own = claimed.take()
  }

  /// Replaces this run's work. Nil means that nothing is unsaved.
  ///
  /// It writes before it returns, so a signal cannot lose an edit that the screen has shown. It
  /// does not wait for the disk, which would delay every key.
  func record(_ work: Recovery?) -> RecoveryState {
    guard let work else {
      own.take()?.discard()
      return .nothingUnsaved
    }
    guard let folder else { return .off(reason: "neither XDG_STATE_HOME nor HOME is set") }
    do {
      try Folder.create(folder)
      let name = String(UInt64.random(in: 0...(.max)), radix: 36) + ".json"
      let file = if let own { own } else { try LockedFile(path: Path.join(folder, name)) }
      own = file
      try File.write(work.text.utf8, to: file.path, durably: false)
      return .kept(path: file.path)
    } catch {
      return .off(reason: "cannot write \(error)")
    }
  }

  /// Unlocks this run's file, and leaves it for the next run.
  func finish() {
    own = nil
  }
}

/// Whether the unsaved work would survive the end of the program.
package enum RecoveryState: Hashable, Sendable {
  case nothingUnsaved
  case kept(path: String)
  case off(reason: String)
}
