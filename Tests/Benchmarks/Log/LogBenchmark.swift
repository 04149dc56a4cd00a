import AllocationCounter
import Foundation
import TintproofLog

/// Each measure prints its figures, and returns whether they meet the target.
struct LogBenchmark {
  let folder: String

  func disabledCall() -> Bool {
    let capture = LogCapture(of: Log(level: .warning))
    let logger = capture.logger()
    let count = 100_000_000
    var allocations = 0
    let cost = Cost { allocations = Self.allocations { Self.log(0..<count, to: logger) } }
    // The same calls, kept, show that allocations are being counted at all.
    capture.log.level = .info
    let whenKept = Self.allocations { Self.log(0..<100, to: logger) }
    let nanoseconds = cost.cpuSeconds * 1e9 / Double(count)
    let counted = whenKept > 0 ? "\(allocations) allocations" : "allocations not counted"
    return report(
      "disabled call: %.2f ns of CPU, \(counted)", nanoseconds,
      passes: nanoseconds <= 10 && allocations == 0)
  }

  func writing() throws -> Bool {
    let log = Log()
    let path = folder + "/written.jsonl"
    let burst = 50_000
    log.add(try FileDestination(path: path, rotation: LogRotation(keptFiles: 100)))
    let logger = Logger(category: "sync.http", log: log)
    let cost = Cost {
      for start in stride(from: 0, to: 1_000_000, by: burst) {
        Self.log(start..<start + burst, to: logger)
        log.flush(within: .seconds(60))
      }
    }
    let written = Double(try LogReader(path: path).counts().total)
    return report(
      "to a file: %.0f records a second, %.0f a second of CPU, \(log.droppedCount) dropped",
      written / cost.seconds, written / cost.cpuSeconds,
      passes: written == 1_000_000 && written / cost.seconds >= 200_000)
  }

  func search(mebibytes: Int) throws -> Bool {
    let path = try makeLog(mebibytes: mebibytes)
    defer { try? FileManager.default.removeItem(atPath: path) }
    let before = Cost.peakMebibytes
    // A search by time has to read every line as JSON.
    let searches = [("text", LogQuery(text: "REFUSED")), ("time", LogQuery(since: .now))]
    return try searches.map { name, query in
      var found = 0
      let cost = try Cost { found = try LogReader(path: path, query: query).counts().total }
      let growth = Cost.peakMebibytes - before
      return report(
        "search of \(mebibytes) MiB by \(name): %.1f s, %.1f s of CPU, %.1f MiB more memory",
        cost.seconds, cost.cpuSeconds, growth, passes: found == mebibytes && growth < 8)
    }.allSatisfy(\.self)
  }

  private static func allocations(during work: () -> Void) -> Int {
    start_counting_allocations()
    work()
    return stop_counting_allocations()
  }

  @inline(never)
  private static func log(_ numbers: Range<Int>, to logger: Logger) {
    for number in numbers {
      logger.info(
        "fetched page \(number, privacy: .public) of the order history",
        metadata: ["status": 200, "bytes": .public(number), "user": .private("Ada Lovelace")])
    }
  }

  /// A log with one error in each mebibyte.
  private func makeLog(mebibytes: Int) throws -> String {
    var record = LogRecord(
      time: .now, level: .info, category: "sync.http",
      message: "fetched a page of the order history",
      metadata: [LogRecord.Field("status", "200"), LogRecord.Field("user", "<private>")])
    let line = record.json + "\n"
    record.level = .error
    record.message = "the server refused"
    record.time = record.time.advanced(by: .seconds(86_400))
    let block = Data(
      (String(repeating: line, count: (1 << 20) / line.count) + record.json + "\n").utf8)
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    let path = folder + "/searched.jsonl"
    try Data().write(to: URL(filePath: path))
    let file = try FileHandle(forWritingTo: URL(filePath: path))
    for _ in 0..<mebibytes { try file.write(contentsOf: block) }
    try file.close()
    return path
  }

  private func report(_ format: String, _ figures: any CVarArg..., passes: Bool) -> Bool {
    print(passes ? "ok    " : "missed", String(format: format, arguments: figures))
    return passes
  }
}
