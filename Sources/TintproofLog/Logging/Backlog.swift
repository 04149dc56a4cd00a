/// The records that wait for delivery. Past its bounds, it counts them instead.
struct Backlog: Sendable {
  /// In bytes, so that long records cannot take all the memory either.
  private static let sizeLimit: Int = 32 << 20

  let capacity: Int
  private var records: [LogRecord] = []
  private var size: Int = 0
  /// Dropped since the last ``take()``.
  private var gap: Int = 0
  /// Until then there is nothing to flush, and no reason to start a thread.
  private(set) var wasUsed: Bool = false
  var droppedCount: Int = 0
  var lastFailure: (any Error)?

  init(capacity: Int) {
    self.capacity = max(capacity, 1)
  }

  /// - Returns: Whether nothing was waiting, so that a delivery has to be arranged.
  mutating func append(_ record: LogRecord) -> Bool {
    guard records.count < capacity, size < Self.sizeLimit else {
      gap += 1
      droppedCount += 1
      return false
    }
    records.append(record)
    size += record.size
    wasUsed = true
    return records.count == 1
  }

  /// All that waits, followed by a record of what was dropped after it.
  mutating func take() -> [LogRecord] {
    if gap > 0 {
      records.append(
        LogRecord(
          time: .now, level: .warning, category: "log",
          message: "records were dropped because they came faster than they could be written",
          metadata: [LogRecord.Field("count", String(gap))]))
    }
    defer { (records, size, gap) = ([], 0, 0) }
    return records
  }
}
