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
/// Until it has a destination, it keeps nothing and runs nothing.
public final class Log: Sendable {
  /// The log of any logger that names no other. It is flushed when the program exits.
  public static let shared: Log = {
    atexit { Log.shared.flush() }
    return Log()
  }()

  private let routing: Mutex<Routing>
  private let backlog: Mutex<Backlog>
  private let courier: DispatchQueue = DispatchQueue(label: "tintproof.log")

  /// Creates a log with no destination.
  ///
  /// - Parameters:
  ///   - level: The lowest level to keep.
  ///   - capacity: How many records may wait for delivery. More are dropped, and counted.
  public init(level: LogLevel = .info, capacity: Int = 65_536) {
    routing = Mutex(Routing(level: level))
    backlog = Mutex(Backlog(capacity: capacity))
  }

  /// The lowest level that is kept, in categories that have no level of their own.
  public var level: LogLevel {
    get { routing.withLock { $0.level } }
    set { routing.withLock { $0.level = newValue } }
  }

  /// Sets the lowest level for a category and those below it. Nil removes the setting.
  public func setLevel(_ level: LogLevel?, for category: String) {
    routing.withLock { $0.categoryLevels[category] = level }
  }

  /// What removes secrets from each record before any destination has it.
  public var redactor: Redactor {
    get { routing.withLock { $0.redactor } }
    set { routing.withLock { $0.redactor = newValue } }
  }

  /// Starts to deliver to `destination` those of the kept records that reach `level`.
  public func add(_ destination: some LogDestination, level: LogLevel = .trace) {
    routing.withLock {
      let others = $0.routes.filter { $0.destination !== destination }
      $0.routes = others + [Routing.Route(destination: destination, level: level)]
    }
  }

  /// Stops delivering to `destination`. Flush first, if it should have what is still waiting.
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

  /// How many records found the queue full, or were in a delivery that a destination failed.
  public var droppedCount: Int { backlog.withLock { $0.droppedCount } }

  /// What a destination last threw, such as a full disk.
  public var lastFailure: (any Error)? { backlog.withLock { $0.lastFailure } }

  /// Waits until all that was logged before has been delivered.
  ///
  /// - Returns: False if that took longer than `limit`.
  @discardableResult
  public func flush(within limit: Duration = .seconds(5)) -> Bool {
    guard backlog.withLock({ $0.wasUsed }) else { return true }
    let done = DispatchSemaphore(value: 0)
    courier.async {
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
    if backlog.withLock({ $0.append(record) }) { courier.async { self.deliver() } }
  }

  private func deliver() {
    var records = backlog.withLock { $0.take() }
    let (routes, redactor) = routing.withLock { ($0.routes, $0.redactor) }
    // Cutting comes second, because half a secret may no longer look like one.
    for index in records.indices {
      redactor.clean(&records[index])
      records[index].shorten()
    }
    for route in routes {
      let share = route.share(of: records)
      do {
        if !share.isEmpty { try route.destination.write(share) }
      } catch {
        backlog.withLock {
          ($0.droppedCount, $0.lastFailure) = ($0.droppedCount + share.count, error)
        }
      }
    }
  }
}
