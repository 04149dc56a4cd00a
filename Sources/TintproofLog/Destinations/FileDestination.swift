import TintproofSystem

/// Appends records to a JSON Lines file that only its owner can read.
///
/// The file is opened for each delivery, so several programs may share it, and it may be moved or
/// removed at any time. After a full disk, the next record starts a line of its own.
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

  /// Takes as many records as belong in `file`. An empty file takes at least one.
  private func lines(from records: inout ArraySlice<LogRecord>, for file: OpenLogFile) -> [UInt8] {
    let room = file.isRegular ? rotation.maximumSize - file.size : .max
    let expiry = (file.started ?? records.first?.time)?.advanced(by: rotation.maximumAge)
    var bytes: [UInt8] = file.endsMidLine ? [UInt8(ascii: "\n")] : []
    var (taken, end) = (0, 0)
    for record in records {
      record.writeLine(to: &bytes)
      let fits = bytes.count <= room && record.time <= expiry ?? record.time
      guard fits || (taken == 0 && file.size == 0) else { break }
      (taken, end) = (taken + 1, bytes.count)
    }
    records.removeFirst(taken)
    bytes.removeLast(bytes.count - end)
    return bytes
  }

  private func rotate(before record: LogRecord) throws(FileError) {
    try Folder.withLock(on: Path.folder(of: files.path)) { () throws(FileError) in
      // Another program may have done it meanwhile.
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
