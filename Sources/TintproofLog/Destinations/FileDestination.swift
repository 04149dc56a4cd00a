import TintproofSystem

/// Appends records to a JSON Lines file that only its owner can read.
///
/// The file is reopened for each batch, so several programs may share it, and it may be moved or
/// removed at any time. If a full disk leaves a partial line, the next record starts on a new line.
public final class FileDestination: LogDestination {
  private let files: LogFiles
  private let rotation: LogRotation

  /// Creates the file and its folder if they are missing.
  ///
  /// - Throws: An error if it cannot be written, or holds something other than a log.
  public init(path: String, rotation: LogRotation = LogRotation()) throws(LogError) {
    do { try Folder.create(Path.folder(of: path)) } catch { throw LogError(error) }
    let file = try OpenLogFile(path, for: .appending)
    guard file.isLog else {
      throw LogError(path: path, reason: "it holds something other than a log")
    }
    file.makePrivate()
    self.rotation = rotation
    files = LogFiles(path: (file.isRegular ? Path.canonical(path) : nil) ?? Path.absolute(path))
    if file.isRegular { files.prune(by: rotation) }
  }

  /// Appends `records`, and rotates the file when it is due.
  public func write(_ records: [LogRecord]) throws(LogError) {
    var rest = records[...]
    while let next = rest.first {
      let file = try OpenLogFile(files.path, for: .appending)
      let lines = lines(from: &rest, for: file)
      do {
        try lines.isEmpty ? rotate(before: next) : file.stream.writeAll(lines)
      } catch {
        throw LogError(error)
      }
    }
  }

  /// Removes and encodes the records that fit in `file` before it must rotate. An empty file always
  /// takes at least one.
  private func lines(from records: inout ArraySlice<LogRecord>, for file: OpenLogFile) -> [UInt8] {
    let capacity = file.isRegular ? rotation.maximumSize - file.size : .max
    let expiry = (file.started ?? records.first?.time)?.advanced(by: rotation.maximumAge)
    var bytes: [UInt8] = file.endsMidLine ? [UInt8(ascii: "\n")] : []
    var taken = 0
    var end = 0
    for record in records {
      record.writeLine(to: &bytes)
      let fits = bytes.count <= capacity && record.time <= expiry ?? record.time
      guard fits || (taken == 0 && file.size == 0) else { break }
      taken += 1
      end = bytes.count
    }
    records.removeFirst(taken)
    bytes.removeLast(bytes.count - end)
    return bytes
  }

  private func rotate(before record: LogRecord) throws(FileError) {
    try Folder.withLock(on: Path.folder(of: files.path)) { () throws(FileError) in
      // Check again under the lock, because another program may have just rotated the file.
      var probe = [record][...]
      if let file = try? OpenLogFile(files.path, for: .appending),
        !lines(from: &probe, for: file).isEmpty
      {
        return
      }
      try files.rotate()
      files.prune(by: rotation)
    }
  }
}

/// When a log file is rotated, and how long rotated files are kept.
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
