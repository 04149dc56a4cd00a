/// Which records to find. A record must meet every part that is set.
public struct LogQuery: Hashable, Sendable {
  /// The lowest level.
  public var level: LogLevel
  /// A category, which includes those below it.
  public var category: String?
  /// The earliest time.
  public var since: LogTime?
  /// The time that records must come before.
  public var until: LogTime?
  /// The whole of a correlation id.
  public var correlationID: String?
  /// Text that the message, category, correlation id or a `key=value` has, in any case.
  public var text: String

  /// Creates a query. With no arguments it finds every record.
  public init(
    level: LogLevel = .trace, category: String? = nil, since: LogTime? = nil, until: LogTime? = nil,
    correlationID: String? = nil, text: String = ""
  ) {
    (self.level, self.category, self.since, self.until) = (level, category, since, until)
    (self.correlationID, self.text) = (correlationID, text)
  }

  /// Whether `record` is one of those to find.
  public func matches(_ record: LogRecord) -> Bool {
    record.level >= level && category.map(record.category.isCategory) != false
      && record.time >= since ?? record.time && until.map { record.time < $0 } != false
      && record.correlationID == correlationID ?? record.correlationID && hasText(record)
  }

  private func hasText(_ record: LogRecord) -> Bool {
    guard !text.isEmpty else { return true }
    let needle = Needle(text)
    return needle.occurs(in: record.message) || needle.occurs(in: record.category)
      || record.correlationID.map(needle.occurs) == true
      || record.metadata.contains { needle.occurs(in: $0.key + "=" + $0.value) }
  }
}
