import TintproofLog
import TintproofViews

/// Prints records as they are read. A terminal gets local times and marks; a pipe gets UTC.
struct LogPrinter {
  private let channel: OutputChannel
  private let isJSON: Bool
  private(set) var count: Int = 0
  private var day: String?

  init(channel: OutputChannel, isJSON: Bool) {
    self.channel = channel
    self.isJSON = isJSON
  }

  @MainActor
  mutating func print(_ source: LogSource, following: Bool) async throws {
    var pending = ""
    while true {
      let record = try source.next()
      if let record { pending += text(of: record) }
      // Print a record from a pipe at once, because the next one may take a long time to arrive.
      if !pending.isEmpty, record == nil || !source.isFile || pending.utf8.count > 1 << 15 {
        guard try channel.writeUnlessClosed(Array(pending.utf8)) else { return }
        pending = ""
      }
      guard record == nil else { continue }
      guard following, source.isFile, !channel.isClosed else { return }
      try await Task.sleep(for: .milliseconds(200))
    }
  }

  private mutating func text(of record: LogRecord) -> String {
    count += 1
    if isJSON { return record.json + "\n" }
    guard channel.isTerminal else { return record.description + "\n" }
    let heading: [StyledLine] =
      day == record.time.localDate ? [] : ["\(record.time.localDate, .strong)"]
    day = record.time.localDate
    let level = record.level.rawValue.padded(to: 8)
    let name: StyledLine = "\(level, record.level >= .warning ? .strong : .plain)"
    let line: StyledLine =
      "\(record.time.localTimeOfDay) \(StyledLine.mark(of: record.level)) \(name) \(record.summary)"
    return channel.text(of: heading + [line])
  }
}

extension StyledLine {
  fileprivate static func mark(of level: LogLevel) -> StyledLine {
    level >= .error ? "\("✗", .error)" : level == .warning ? "\("▲", .warning)" : " "
  }
}
