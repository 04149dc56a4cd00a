/// Somewhere that a log delivers its records.
public protocol LogDestination: AnyObject, Sendable {
  /// Takes the next records, already redacted. A log calls this from a thread of its own, one call
  /// at a time, so it may wait for I/O. If it throws, the log counts the records as dropped.
  func write(_ records: [LogRecord]) throws
}
