import Dispatch
import Synchronization
import TintproofLibc

/// Takes records from its loggers, redacts them, and delivers them in order to its destinations.
///
/// ```swift
/// Log.shared.add(try FileDestination(path: "app.jsonl"))
/// Log.shared.setLevel(.debug, for: "sync")
/// ```
///
/// Until it has a destination, it discards every record and starts no thread.
public final class Log: Sendable {
  /// The default log for a ``Logger``. It is flushed when the program exits.
  public static let shared: Log = {
    atexit { Log.shared.flush() }
    return Log()
  }()

  private let routing: Mutex<Routing>
  private let pending: Mutex<RecordQueue>
  private let deliveryQueue: DispatchQueue = DispatchQueue(label: "tintproof.log")

  /// Creates a log with no destination.
  ///
  /// - Parameters:
  ///   - level: The lowest level to keep.
  ///   - capacity: How many records may wait for delivery. More are dropped, and counted.
  public init(level: LogLevel = .info, capacity: Int = 65_536) {
    routing = Mutex(Routing(level: level))
    pending = Mutex(RecordQueue(capacity: capacity))
  }

  /// The lowest level that is kept, in categories that have no level of their own.
  public var level: LogLevel {
    get { routing.withLock { $0.level } }
    set { routing.withLock { $0.level = newValue } }
  }

  /// Sets the lowest level for a category and its subcategories. Nil removes the setting.
  public func setLevel(_ level: LogLevel?, for category: String) {
    routing.withLock { $0.categoryLevels[category] = level }
  }

  /// Removes secrets from each record before it reaches any destination.
  public var redactor: Redactor {
    get { routing.withLock { $0.redactor } }
    set { routing.withLock { $0.redactor = newValue } }
  }

  /// Adds a destination. It receives the records that the log keeps and that are at `level` or
  /// above.
  public func add(_ destination: some LogDestination, level: LogLevel = .trace) {
    routing.withLock {
      let others = $0.routes.filter { $0.destination !== destination }
      $0.routes = others + [Routing.Route(destination: destination, level: level)]
    }
  }

  /// Removes a destination. Flush first if it should receive the records that are still queued.
  public func remove(_ destination: some LogDestination) {
    routing.withLock { $0.routes.removeAll { $0.destination === destination } }
  }

  /// The latest records, with their private values, for a live console. It is added as a
  /// destination when it is first read.
  public var console: MemoryDestination {
    routing.withLock {
      if let console = $0.console { return console }
      let console = MemoryDestination(keepsPrivateValues: true)
      $0.console = console
      $0.routes.append(Routing.Route(destination: console, level: .trace))
      return console
    }
  }

  package var hasConsole: Bool { routing.withLock { $0.console != nil } }

  /// Shows a line that the program printed in the live console, and nowhere else.
  package func showInConsole(printed line: String) {
    var record = LogRecord(
      time: .now, level: .info, category: "output", message: Secrets.shared.removed(from: line))
    record.isForConsoleOnly = true
    enqueue(record)
  }

  /// How many records were lost because the queue was full or a destination threw an error.
  public var droppedCount: Int { pending.withLock { $0.droppedCount } }

  /// The last error that a destination threw, such as a full disk.
  public var lastFailure: (any Error)? { pending.withLock { $0.lastFailure } }

  /// Waits until every record logged so far has been delivered.
  ///
  /// - Returns: False if that took longer than `limit`.
  @discardableResult
  public func flush(within limit: Duration = .seconds(5)) -> Bool {
    guard pending.withLock({ $0.wasUsed }) else { return true }
    let done = DispatchSemaphore(value: 0)
    deliveryQueue.async {
      self.deliver()
      done.signal()
    }
    let seconds = min(max(limit / .seconds(1), 0), 86_400)
    return done.wait(timeout: .now() + seconds) == .success
  }

  func threshold(for category: String) -> Threshold {
    routing.withLock { $0.threshold(for: category) }
  }

  func enqueue(_ record: LogRecord) {
    if pending.withLock({ $0.append(record) }) { deliveryQueue.async { self.deliver() } }
  }

  private func deliver() {
    var records = pending.withLock { $0.take() }
    let (routes, redactor) = routing.withLock { ($0.routes, $0.redactor) }
    // Redact before truncating, because the redactor may not recognise half of a secret.
    for index in records.indices {
      redactor.clean(&records[index])
      records[index].truncate()
    }
    for route in routes {
      let batch = route.filter(records)
      do {
        if !batch.isEmpty { try route.destination.write(batch) }
      } catch {
        pending.withLock {
          $0.droppedCount += batch.count
          $0.lastFailure = error
        }
      }
    }
  }

  // MARK: Correlation ids

  @TaskLocal private static var taskCorrelationID: String?

  /// The current correlation id, or nil outside `withCorrelationID`.
  public static var correlationID: String? { taskCorrelationID }

  /// Gives an id to every record that `body` logs. With no id, it makes a random one.
  public static func withCorrelationID<Value>(_ id: String? = nil, _ body: () throws -> Value)
    rethrows -> Value
  {
    try $taskCorrelationID.withValue(redactedOrRandom(id), operation: body)
  }

  /// Gives an id to every record that `body` logs, across `await` and in the tasks that it starts.
  public static func withCorrelationID<Value>(
    _ id: String? = nil, isolation: isolated (any Actor)? = #isolation,
    _ body: () async throws -> Value
  ) async rethrows -> Value {
    try await $taskCorrelationID.withValue(
      redactedOrRandom(id), operation: body, isolation: isolation)
  }

  private static func redactedOrRandom(_ id: String?) -> String {
    id.map(Secrets.shared.removed) ?? String(UInt32.random(in: 0x1000_0000 ... .max), radix: 16)
  }
}

/// The queue of records waiting for delivery. When it is full, it drops and counts new records.
private struct RecordQueue: Sendable {
  /// The most bytes to queue, so that long records cannot use all the memory.
  private static let sizeLimit: Int = 32 << 20

  let capacity: Int
  private var records: [LogRecord] = []
  private var size: Int = 0
  /// The number of records dropped since the last ``take()``.
  private var recentDrops: Int = 0
  /// Whether a record was ever queued. If not, a flush can return without starting a thread.
  private(set) var wasUsed: Bool = false
  var droppedCount: Int = 0
  var lastFailure: (any Error)?

  init(capacity: Int) {
    self.capacity = max(capacity, 1)
  }

  /// - Returns: Whether the queue was empty, in which case the caller must schedule a delivery.
  mutating func append(_ record: LogRecord) -> Bool {
    guard records.count < capacity, size < Self.sizeLimit else {
      recentDrops += 1
      droppedCount += 1
      return false
    }
    records.append(record)
    size += record.size
    wasUsed = true
    return records.count == 1
  }

  /// Removes and returns all queued records, followed by a warning if any were dropped.
  mutating func take() -> [LogRecord] {
    if recentDrops > 0 {
      records.append(
        LogRecord(
          time: .now, level: .warning, category: "log",
          message: "records were dropped because they came faster than they could be written",
          metadata: [LogRecord.Field("count", String(recentDrops))]))
    }
    defer {
      records = []
      size = 0
      recentDrops = 0
    }
    return records
  }
}
