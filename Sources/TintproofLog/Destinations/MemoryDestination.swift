import Observation
import Synchronization

/// Keeps the latest records in memory. A view that reads ``records`` is redrawn when they change.
public final class MemoryDestination: LogDestination, Observable {
  /// The most bytes to keep.
  private static let sizeLimit: Int = 64 << 20

  /// Whether this is a live console, whose records have ``LogRecord/revealingPrivateValues``.
  let keepsPrivateValues: Bool
  private let capacity: Int
  private let kept: Mutex<(records: [LogRecord], size: Int)> = Mutex(([], 0))
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  /// Creates a destination that keeps the last `capacity` records, within 64 MiB.
  public convenience init(capacity: Int = 5000) {
    self.init(capacity: capacity, keepsPrivateValues: false)
  }

  init(capacity: Int = 5000, keepsPrivateValues: Bool) {
    self.capacity = max(capacity, 0)
    self.keepsPrivateValues = keepsPrivateValues
  }

  /// The records, the oldest first.
  public var records: [LogRecord] {
    registrar.access(self, keyPath: \.records)
    return kept.withLock { $0.records }
  }

  /// Appends `records`, and removes the oldest ones that exceed the capacity.
  public func write(_ records: [LogRecord]) {
    kept.withLock { kept in
      kept.records += records
      kept.size += records.reduce(0) { $0 + $1.size }
      var excess = 0
      while kept.records.count - excess > capacity || kept.size > Self.sizeLimit {
        kept.size -= kept.records[excess].size
        excess += 1
      }
      kept.records.removeFirst(excess)
    }
    announceChange()
  }

  /// Removes every record.
  public func removeAll() {
    kept.withLock { $0 = ([], 0) }
    announceChange()
  }

  /// Call this after the change. Otherwise an observer on another thread could redraw too early and
  /// miss it.
  private func announceChange() {
    registrar.withMutation(of: self, keyPath: \.records) {}
  }
}
