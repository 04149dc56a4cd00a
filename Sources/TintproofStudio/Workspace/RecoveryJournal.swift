import Dispatch
import Synchronization
import TintproofSystem

/// Keeps unsaved work in the state folder, a file for each run. Where it cannot, it does nothing.
///
/// A run locks its file, so one that is not locked was abandoned.
final class RecoveryJournal: Sendable {
  typealias Work = @Sendable () -> Recovery

  private struct Slot {
    let path: String
    /// On a file of its own, since each write replaces the one at `path`.
    let lock: FileLock

    init?(path: String) {
      guard let lock = FileLock(path: path + ".lock") else { return nil }
      (self.path, self.lock) = (path, lock)
    }

    func discard() {
      File.discard(path)
      File.discard(path + ".lock")
    }
  }

  /// Three copies of the largest theme, with every byte escaped.
  private static let sizeLimit: Int = 32 << 20

  private let folder: String?
  private let queue: DispatchQueue = DispatchQueue(label: "tintproof.recovery")
  /// Counts the calls to ``record(_:)``, so that only the latest of a burst is written.
  private let latest: Atomic<Int> = Atomic(0)
  private let own: Mutex<Slot?> = Mutex(nil)
  private let claimed: Mutex<Slot?> = Mutex(nil)

  init(environment: ProcessEnvironment) {
    folder = environment.stateFolder.map { Path.join($0, "tintproof/recovery") }
  }

  /// The newest abandoned work that is wanted. No other run is offered it while this one lives.
  func claimAbandoned(where isWanted: (Recovery) -> Bool = { _ in true }) -> Recovery? {
    guard let folder, let names = try? Folder.names(in: folder) else { return nil }
    let files = names.filter { $0.hasSuffix(".json") }.map { Path.join(folder, $0) }
      .map { (path: $0, time: FileStamp(path: $0)?.changed ?? 0) }
    for (path, _) in files.sorted(by: { $0.time > $1.time }) {
      guard let slot = Slot(path: path),
        let bytes = try? File.read(path, limit: Self.sizeLimit, regularOnly: true),
        let recovery = Recovery(bytes: bytes), isWanted(recovery)
      else { continue }
      claimed.withLock { $0 = slot }
      return recovery
    }
    return nil
  }

  /// Deletes the claimed work, once all that was recorded before is written.
  func discardClaimed() {
    queue.sync { claimed.withLock { $0.take()?.discard() } }
  }

  /// Replaces this run's work, on another thread. Nil means that nothing is unsaved.
  func record(_ work: Work?) {
    let turn = latest.add(1, ordering: .relaxed).newValue
    queue.async { [self] in
      guard turn == latest.load(ordering: .relaxed) else { return }
      own.withLock { slot in
        guard let work else { return slot.take()?.discard() ?? () }
        slot = slot ?? newSlot()
        if let slot { try? File.write(work().text.utf8, to: slot.path) }
      }
    }
  }

  /// Waits for the last write, and lets go of the file.
  func finish() {
    queue.sync { own.withLock { $0 = nil } }
  }

  private func newSlot() -> Slot? {
    guard let folder, (try? Folder.create(folder)) != nil else { return nil }
    return Slot(path: Path.join(folder, String(UInt64.random(in: 0...(.max)), radix: 36) + ".json"))
  }
}
