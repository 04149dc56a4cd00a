/// Collects what is logged, for a test.
///
/// ```swift
/// let capture = LogCapture()
/// capture.logger().info("signed in as \("Ada", privacy: .private)")
/// print(capture.messages)  // ["signed in as <private>"]
/// ```
///
/// It sees what a file would: redacted records, without their private values.
public final class LogCapture: Sendable {
  /// The log being captured.
  public let log: Log
  private let memory: MemoryDestination = MemoryDestination(capacity: .max)

  /// Captures `log` until this object is released. The default is a new log that keeps every level.
  public init(of log: Log = Log(level: .trace, capacity: .max)) {
    self.log = log
    log.add(memory)
  }

  deinit { log.remove(memory) }

  /// A logger whose records are captured.
  public func logger(category: String = "test") -> Logger {
    Logger(category: category, log: log)
  }

  /// All that has been logged so far.
  public var records: [LogRecord] {
    log.flush(within: .seconds(60))
    return memory.records
  }

  /// The message of each record.
  public var messages: [String] { records.map(\.message) }
}
