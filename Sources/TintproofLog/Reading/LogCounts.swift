/// Counts of records: in total, and by level, category, correlation id and hour.
///
/// A breakdown has at most 10,000 keys, so that counting a large log takes little memory. Records
/// that would need another key are left out of that breakdown.
public struct LogCounts: Hashable, Sendable {
  fileprivate static let keyLimit: Int = 10_000

  /// All the records.
  public private(set) var total: Int = 0
  /// The records at each level.
  public private(set) var levels: [LogLevel: Int] = [:]
  /// The records in each category.
  public private(set) var categories: [String: Int] = [:]
  /// The records with each correlation id.
  public private(set) var correlationIDs: [String: Int] = [:]
  /// The records in each UTC hour, keyed by the start of the hour.
  public private(set) var hours: [LogTime: Int] = [:]
  /// The time from the earliest record to the latest.
  public private(set) var period: ClosedRange<LogTime>?

  /// Creates counts that are all zero.
  public init() {}

  /// Counts one more record.
  public mutating func add(_ record: LogRecord) {
    let time = record.time
    let hour: Int64 = 3_600_000_000
    total += 1
    levels.count(record.level)
    categories.count(record.category)
    if let id = record.correlationID { correlationIDs.count(id) }
    hours.count(LogTime(microseconds: time.microseconds / hour * hour))
    period = min(period?.lowerBound ?? time, time)...max(period?.upperBound ?? time, time)
  }
}

extension Dictionary where Value == Int {
  fileprivate mutating func count(_ key: Key) {
    if count < LogCounts.keyLimit || self[key] != nil { self[key, default: 0] += 1 }
  }
}
