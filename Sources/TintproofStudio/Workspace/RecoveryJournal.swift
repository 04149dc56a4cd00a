import Dispatch
import Synchronization
import TintproofSystem

/// Keeps unsaved work in the state folder, in one file for each run. Write errors are ignored.
///
/// A run holds a lock on its file. So a file that is not locked belongs to a run that has ended.
final class RecoveryJournal: Sendable {
  typealias Work = @Sendable () -> Recovery

  private struct LockedFile {
    let path: String
    /// The lock is on a separate file, since each write replaces the file at `path`.
    let lock: FileLock

    init?(path: String) {
      guard let lock = FileLock(path: path + ".lock") else { return nil }
      self.path = path
      self.lock = lock
    }

    func discard() {
      File.discard(path)
      File.discard(path + ".lock")
    }
  }

  /// Enough for three copies of the largest theme, with every byte escaped.
  private static let sizeLimit: Int = 32 << 20

  private let folder: String?
  private let queue: DispatchQueue = DispatchQueue(label: "tintproof.recovery")
  /// Counts the calls to ``record(_:)``, so that only the latest of a burst is written.
  private let latest: Atomic<Int> = Atomic(0)
  private let own: Mutex<LockedFile?> = Mutex(nil)
  private let claimed: Mutex<LockedFile?> = Mutex(nil)

  init(environment: ProcessEnvironment) {
    folder = environment.stateFolder.map { Path.join($0, "tintproof/recovery") }
  }

  /// The newest matching work of a run that has ended. It is locked, so no other run offers it.
  func claimAbandoned(where isWanted: (Recovery) -> Bool = { _ in true }) -> Recovery? {
    guard let folder, let names = try? Folder.names(in: folder) else { return nil }
    let files = names.filter { $0.hasSuffix(".json") }.map { Path.join(folder, $0) }
      .map { (path: $0, time: FileStamp(path: $0)?.changed ?? 0) }
    for (path, _) in files.sorted(by: { $0.time > $1.time }) {
      guard let file = LockedFile(path: path),
        let bytes = try? File.read(path, limit: Self.sizeLimit, regularOnly: true),
        let recovery = Recovery(bytes: bytes), isWanted(recovery)
      else { continue }
      claimed.withLock { $0 = file }
      return recovery
    }
    return nil
  }

  /// Deletes the claimed work, after the pending writes have finished.
  func discardClaimed() {
    queue.sync { claimed.withLock { $0.take()?.discard() } }
  }

  /// Replaces this run's work, on another thread. Nil means that nothing is unsaved.
  func record(_ work: Work?) {
    let version = latest.add(1, ordering: .relaxed).newValue
    queue.async { [self] in
      guard version == latest.load(ordering: .relaxed) else { return }
      own.withLock { file in
        guard let work else { return file.take()?.discard() ?? () }
        file = file ?? newLockedFile()
        if let file { try? File.write(work().text.utf8, to: file.path) }
      }
    }
  }

  /// Waits for the last write, and unlocks the file.
  func finish() {
    queue.sync { own.withLock { $0 = nil } }
  }

  private func newLockedFile() -> LockedFile? {
    guard let folder, (try? Folder.create(folder)) != nil else { return nil }
    return LockedFile(
      path: Path.join(folder, String(UInt64.random(in: 0...(.max)), radix: 36) + ".json"))
  }
}
