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
  /// The allowed range of `maximumSize`, in bytes.
  package static let sizes: ClosedRange<Int> = 4096...(1 << 30)
  /// The bytes reserved for the manifest and the ZIP headers. They need less than this.
  private static let archiveOverhead: Int = 1024

  /// How many records were left out to stay within the size limit. The oldest are dropped first.
  public private(set) var omittedCount: Int = 0
  private let format: Format
  private let capacity: Int
  private let redactor: Redactor
  private var entries: ArraySlice<(line: [UInt8], time: LogTime, level: LogLevel)> = []
  private var size: Int = 0

  /// Creates an empty export.
  ///
  /// - Parameters:
  ///   - format: The file format.
  ///   - maximumSize: The most bytes in the file, clamped to between 4 KiB and 1 GiB.
  ///   - redactor: Applied to each record again, since its rules may be newer than the log.
  public init(
    format: Format, maximumSize: Int = 10 << 20, redactor: Redactor = Log.shared.redactor
  ) {
    self.format = format
    self.redactor = redactor
    let limit = min(max(maximumSize, Self.sizes.lowerBound), Self.sizes.upperBound)
    capacity = limit - (format == .zip ? Self.archiveOverhead : 0)
  }

  /// How many records it holds.
  public var count: Int { entries.count }

  /// Adds the next record, without its private values.
  public mutating func add(_ record: LogRecord) {
    let record = redactor.redact(record.masked)
    let line =
      Array((format == .text ? record.description : record.json).utf8) + [UInt8(ascii: "\n")]
    guard line.count <= capacity else {
      omittedCount += 1
      return
    }
    entries.append((line, record.time, record.level))
    size += line.count
    while size > capacity {
      size -= entries.removeFirst().line.count
      omittedCount += 1
    }
    // Copy now and then to free memory, because a slice still retains its removed elements.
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

  /// The file format of an export.
  public struct Format: RawRepresentable, CaseIterable, Hashable, Sendable {
    /// A line of text for each record.
    public static let text: Format = Format("text")
    /// JSON Lines, as in the log file itself.
    public static let jsonLines: Format = Format("jsonl")
    /// An archive of `log.jsonl` and `manifest.json`, which counts the included and omitted
    /// records.
    public static let zip: Format = Format("zip")

    /// Every format. A later version may have more.
    public static let allCases: [Format] = [.text, .jsonLines, .zip]

    /// The format's name, as `tintproof logs --format` takes it.
    public let rawValue: String

    /// The format of that name, if there is one.
    public init?(rawValue: String) {
      guard let known = Self.allCases.first(where: { $0.rawValue == rawValue }) else { return nil }
      self = known
    }

    private init(_ name: String) { rawValue = name }
  }
}
