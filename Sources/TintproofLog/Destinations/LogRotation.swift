/// When a log file is set aside for a new one, and how long old ones are kept.
///
/// `app.jsonl` becomes `app.jsonl.1`, which becomes `app.jsonl.2`, and so on.
public struct LogRotation: Hashable, Sendable {
  /// The most bytes in one file, unless a single record is longer.
  public var maximumSize: Int
  /// The longest time from a file's first record to its last.
  public var maximumAge: Duration
  /// How many old files are kept.
  public var keptFiles: Int
  /// How long an old file is kept after its last record.
  public var retention: Duration

  /// Creates a policy. The default is 10 MiB or 7 days a file, and 5 old files for 30 days.
  public init(
    maximumSize: Int = 10 << 20, maximumAge: Duration = .seconds(7 * 86_400), keptFiles: Int = 5,
    retention: Duration = .seconds(30 * 86_400)
  ) {
    self.maximumSize = maximumSize
    self.maximumAge = maximumAge
    self.keptFiles = keptFiles
    self.retention = retention
  }
}
