/// A receiver of log records, such as a file.
public protocol LogDestination: AnyObject, Sendable {
  /// Writes the next records, which are already redacted. A log calls this on a background thread,
  /// one call at a time, so it may block on I/O. If it throws, the log counts the records as
  /// dropped.
  func write(_ records: [LogRecord]) throws
}
