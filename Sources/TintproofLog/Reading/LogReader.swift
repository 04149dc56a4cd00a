import TintproofSystem

/// Reads the records of a JSON Lines log one by one, in constant memory.
///
/// ```swift
/// let reader = try LogReader(path: "app.jsonl", query: LogQuery(level: .warning))
/// while let record = try reader.next() { print(record) }
/// ```
///
/// It starts with the oldest rotated file, and skips damaged lines.
public final class LogReader {
  private let path: String
  private let query: LogQuery
  private let prefilter: LinePrefilter
  /// The current file, followed by the newer ones. All are opened at the start, so that a rotation
  /// during reading cannot repeat or skip a file.
  private var files: [LineReader]
  private var hasSeenRecord: Bool = false
  private var hasSeenNewerVersion: Bool = false
  private var damagedLines: Int = 0
  private var endsMidRecord: Bool = false
  /// Why some rotated files could not be opened. Their records are missing from the results.
  package private(set) var unreadFiles: [LogError] = []

  /// Opens the log at `path`, to find the records that `query` matches.
  public init(path: String, query: LogQuery = LogQuery()) throws(LogError) {
    self.path = path
    self.query = query
    prefilter = LinePrefilter(query)
    let current = try LineReader(path: path)
    guard !current.file.isArchive else {
      throw LogError(path: path, reason: "it is a ZIP archive; unzip it, and read its log.jsonl")
    }
    let older = current.file.isRegular ? LogFiles(path: path).olderPaths : []
    files = [current]
    for path in older {
      do {
        let reader = try LineReader(path: path)
        if reader.file.isLog { files.insert(reader, at: files.count - 1) }
      } catch {
        // A file that a rotation has just removed is not missed.
        if File.hasEntry(at: path) { unreadFiles.append(error) }
      }
    }
  }

  /// How many lines so far were damaged, half written or of a newer version. A search does not
  /// count those that could not have matched.
  public var skippedLines: Int { damagedLines + (endsMidRecord ? 1 : 0) }

  /// The next record, or nil at the end. A later call returns records that were added since, even
  /// if the log has been rotated.
  ///
  /// - Throws: An error if the file cannot be read, or is not a log.
  public func next() throws(LogError) -> LogRecord? {
    while true {
      while let record = try files[0].next(record) {
        if let record, query.matches(record) { return record }
        if files[0].progress > 2 * LineReader.lineLimit { try checkIsLog() }
      }
      if let record = takeUnterminatedRecord(), query.matches(record) { return record }
      if files.count > 1 {
        damagedLines = skippedLines
        endsMidRecord = false
        files.removeFirst()
      } else if !openSuccessors() {
        try checkIsLog()
        return nil
      }
    }
  }

  /// Reads to the end, and returns the last `count` records. In a long file it starts near the end.
  public func tail(_ count: Int) throws(LogError) -> [LogRecord] {
    var window = 1 << 16
    while !hasSeenRecord, files[files.count - 1].file.size > window {
      let probe = try LogReader(path: path, query: query)
      probe.files.removeFirst(probe.files.count - 1)
      guard try probe.files[0].skip(toLast: window) else { break }
      probe.hasSeenRecord = true
      let records = try probe.last(count)
      if records.count >= count {
        files = probe.files
        hasSeenRecord = true
        damagedLines = probe.damagedLines
        endsMidRecord = probe.endsMidRecord
        return records
      }
      window *= 8
    }
    return try last(count)
  }

  /// Reads to the end, and counts the records.
  public func counts() throws(LogError) -> LogCounts {
    var counts = LogCounts()
    while let record = try next() { counts.add(record) }
    return counts
  }

  private func last(_ count: Int) throws(LogError) -> [LogRecord] {
    var records: [LogRecord] = []
    let count = max(count, 0)
    while let record = try next() {
      records.append(record)
      if records.count / 2 > count { records.removeFirst(records.count - count) }
    }
    return records.suffix(count)
  }

  private func record(from line: Bytes) -> LogRecord? {
    guard line.contains(where: \.isVisible), !hasSeenRecord || prefilter.mayMatch(line) else {
      return nil
    }
    do {
      let record = try LogRecord(line: Array(line))
      hasSeenRecord = true
      return record
    } catch {
      damagedLines += error == .blank ? 0 : 1
      hasSeenNewerVersion = hasSeenNewerVersion || error == .newerVersion
      return nil
    }
  }

  /// Reads a last line that has no line break. It is either a complete record or still being
  /// written.
  private func takeUnterminatedRecord() -> LogRecord? {
    let line = files[0].remainder
    let record = try? LogRecord(line: line)
    endsMidRecord = record == nil && line.contains(where: \.isVisible)
    guard record != nil else { return nil }
    hasSeenRecord = true
    files[0].dropRemainder()
    return record
  }

  /// If the current file was rotated, queues the newer files and returns true.
  private func openSuccessors() -> Bool {
    let present = files[0].file
    guard present.isRegular, let current = try? LineReader(path: path),
      !current.file.isSame(as: present)
    else { return false }
    let older = LogFiles(path: path).olderPaths.compactMap { try? LineReader(path: $0) }
    let place = older.firstIndex { $0.file.isSame(as: present) }
    files += place.map { older[($0 + 1)...].filter { !$0.file.isSame(as: current.file) } } ?? []
    files.append(current)
    return true
  }

  private func checkIsLog() throws(LogError) {
    guard !hasSeenRecord, skippedLines > 0 || files[0].progress > LineReader.lineLimit else {
      return
    }
    if hasSeenNewerVersion {
      throw LogError(
        path: path, reason: "its records are of a newer version than this program reads")
    }
    let isRecordCutShort = files[0].file.size > 0 && files[0].file.isLog
    if !isRecordCutShort { throw LogError(path: path, reason: "it is not a log in JSON Lines") }
  }
}
