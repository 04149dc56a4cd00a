/// Writes to a log under one category.
///
/// ```swift
/// let logger = Logger(category: "sync")
/// logger.info("fetched", metadata: ["bytes": .public(512), "user": .private("Ada")])
/// ```
///
/// A message and its metadata are built only if they will be kept, and a call never waits for I/O.
public struct Logger: Sendable {
  /// The part of the program that is logging. Dots separate subcategories, as in `sync.http`.
  public let category: String
  @usableFromInline let threshold: Threshold
  private let log: Log
  private var metadata: LogMetadata = [:]

  /// Creates a logger. Store and reuse it instead of creating one for each call.
  public init(category: String, log: Log = .shared) {
    self.category = category
    self.log = log
    threshold = log.threshold(for: category)
  }

  /// A metadata value that is added to every record of this logger.
  public subscript(metadataKey key: String) -> LogValue? {
    get { metadata[key] }
    set { metadata[key] = newValue }
  }

  /// A logger that adds `metadata` to every record, in the subcategory `name` if one is given.
  public func scoped(_ name: String? = nil, metadata: LogMetadata = [:]) -> Logger {
    var logger = name.map { Logger(category: "\(category).\($0)", log: log) } ?? self
    logger.metadata = self.metadata.merging(metadata)
    return logger
  }

  /// Whether a record at `level` would be kept.
  @inlinable
  public func isEnabled(_ level: LogLevel) -> Bool { threshold.admits(level) }

  /// Logs a message, if records at `level` are kept.
  @inlinable
  public func log(
    level: LogLevel, _ message: @autoclosure () -> LogMessage,
    metadata: @autoclosure () -> LogMetadata = [:]
  ) {
    if isEnabled(level) { send(level, message(), metadata()) }
  }

  @usableFromInline
  func send(_ level: LogLevel, _ message: LogMessage, _ own: LogMetadata) {
    let entries = metadata.merging(own).entries
    var record = LogRecord(
      time: .now, level: level, category: category, message: message.text,
      metadata: entries.map { LogRecord.Field($0.key, $0.value.text) },
      correlationID: Log.correlationID)
    if threshold.wantsPrivateValues.load(ordering: .relaxed),
      message.privateText != nil || entries.contains(where: { $0.value.privateText != nil })
    {
      record.unmasked = LogRecord.Unmasked(
        message: message.privateText ?? message.text,
        metadata: entries.map { LogRecord.Field($0.key, $0.value.privateText ?? $0.value.text) })
    }
    log.enqueue(record)
  }

  // MARK: One method for each level

  /// Logs at ``LogLevel/trace``.
  @inlinable
  public func trace(
    _ message: @autoclosure () -> LogMessage, metadata: @autoclosure () -> LogMetadata = [:]
  ) {
    log(level: .trace, message(), metadata: metadata())
  }

  /// Logs at ``LogLevel/debug``.
  @inlinable
  public func debug(
    _ message: @autoclosure () -> LogMessage, metadata: @autoclosure () -> LogMetadata = [:]
  ) {
    log(level: .debug, message(), metadata: metadata())
  }

  /// Logs at ``LogLevel/info``.
  @inlinable
  public func info(
    _ message: @autoclosure () -> LogMessage, metadata: @autoclosure () -> LogMetadata = [:]
  ) {
    log(level: .info, message(), metadata: metadata())
  }

  /// Logs at ``LogLevel/notice``.
  @inlinable
  public func notice(
    _ message: @autoclosure () -> LogMessage, metadata: @autoclosure () -> LogMetadata = [:]
  ) {
    log(level: .notice, message(), metadata: metadata())
  }

  /// Logs at ``LogLevel/warning``.
  @inlinable
  public func warning(
    _ message: @autoclosure () -> LogMessage, metadata: @autoclosure () -> LogMetadata = [:]
  ) {
    log(level: .warning, message(), metadata: metadata())
  }

  /// Logs at ``LogLevel/error``.
  @inlinable
  public func error(
    _ message: @autoclosure () -> LogMessage, metadata: @autoclosure () -> LogMetadata = [:]
  ) {
    log(level: .error, message(), metadata: metadata())
  }

  /// Logs at ``LogLevel/critical``.
  @inlinable
  public func critical(
    _ message: @autoclosure () -> LogMessage, metadata: @autoclosure () -> LogMetadata = [:]
  ) {
    log(level: .critical, message(), metadata: metadata())
  }
}
