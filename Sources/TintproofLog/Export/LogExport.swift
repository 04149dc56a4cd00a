import TintproofJSON

/// A copy of a log to send to support: redacted again, and no larger than a limit.
///
/// ```swift
/// let reader = try LogReader(path: "app.jsonl")
/// var export = LogExport(format: .zip)
/// while let record = try reader.next() { export.add(record) }
/// let archive: [UInt8] = export.bytes
/// ```
public struct LogExport: Sendable {
  /// The sizes that an export can be limited to, in bytes.
  package static let sizes: ClosedRange<Int> = 4096...(1 << 30)
  /// More than the manifest and the archive's own headers take.
  private static let archiveOverhead: Int = 1024

  /// How many records the limit has left out. They are the oldest.
  public private(set) var omittedCount: Int = 0
  private let format: Format
  private let room: Int
  private let redactor: Redactor
  private var entries: ArraySlice<(line: [UInt8], time: LogTime, level: LogLevel)> = []
  private var size: Int = 0

  /// Creates an empty export.
  ///
  /// - Parameters:
  ///   - format: What it is written as.
  ///   - maximumSize: The most bytes in all, kept between 4 KiB and 1 GiB.
  ///   - redactor: Its rules may be newer than those that the records were written under.
  public init(
    format: Format, maximumSize: Int = 10 << 20, redactor: Redactor = Log.shared.redactor
  ) {
    (self.format, self.redactor) = (format, redactor)
    let limit = min(max(maximumSize, Self.sizes.lowerBound), Self.sizes.upperBound)
    room = limit - (format == .zip ? Self.archiveOverhead : 0)
  }

  /// How many records it holds.
  public var count: Int { entries.count }

  /// Adds the next record, without its private values.
  public mutating func add(_ record: LogRecord) {
    let record = redactor.redact(record.masked)
    let line =
      Array((format == .text ? record.description : record.json).utf8) + [UInt8(ascii: "\n")]
    guard line.count <= room else {
      omittedCount += 1
      return
    }
    entries.append((line, record.time, record.level))
    size += line.count
    while size > room {
      size -= entries.removeFirst().line.count
      omittedCount += 1
    }
    // A slice keeps what was removed from its front.
    if entries.startIndex > entries.count { entries = Array(entries)[...] }
  }

  /// The contents of the file.
  public var bytes: [UInt8] {
    let lines = entries.flatMap(\.line)
    guard format == .zip else { return lines }
    var archive = ZipArchive(time: .now)
    archive.add("manifest.json", Array((manifest.text() + "\n").utf8))
    archive.add("log.jsonl", lines)
    return archive.bytes
  }

  private var manifest: JSONValue {
    let times = entries.map(\.time)
    let levels = LogLevel.allCases.map { level in
      JSONValue.Member(level.rawValue, .integer(entries.count { $0.level == level }))
    }
    return JSONValue(omittingNil: [
      "version": 1, "created": .string(LogTime.now.description), "file": "log.jsonl",
      "bytes": .integer(size), "records": .integer(count), "omitted": .integer(omittedCount),
      "first": times.min().map { .string($0.description) },
      "last": times.max().map { .string($0.description) }, "levels": .object(levels),
    ])
  }
}
