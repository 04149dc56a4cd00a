extension Logger {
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
