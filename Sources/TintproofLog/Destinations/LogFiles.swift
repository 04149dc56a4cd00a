import TintproofLibc
import TintproofSystem

/// A log's current file and its rotated files.
struct LogFiles: Sendable {
  let path: String

  /// The numbers of the rotated files, oldest first.
  private var numbers: [Int] {
    let prefix = Path.name(of: path) + "."
    let names = (try? Folder.names(in: Path.folder(of: path))) ?? []
    return names.compactMap { name in
      guard let number = UInt16(name.dropFirst(prefix.count)), number > 0,
        name == prefix + String(number), File.kind(at: older(Int(number))) == .regular
      else { return nil }
      return Int(number)
    }.sorted(by: >)
  }

  /// The paths of the rotated files, oldest first.
  var olderPaths: [String] { numbers.map(older) }

  /// Renames the current file to number 1, after moving each rotated file up by one.
  func rotate() throws(FileError) {
    for number in numbers { try File.move(older(number), to: older(number + 1)) }
    try File.move(path, to: older(1))
  }

  /// Removes the rotated files that are too many or too old. It never removes a file that is not a
  /// log.
  func prune(by rotation: LogRotation) {
    for number in numbers {
      guard let file = try? OpenLogFile(older(number), for: .reading), file.isLog else { continue }
      if number > rotation.keptFiles || file.modified.advanced(by: rotation.retention) < .now {
        File.discard(older(number))
      }
    }
  }

  private func older(_ number: Int) -> String { "\(path).\(number)" }
}

/// An open log file.
final class OpenLogFile {
  enum AccessMode {
    case reading, appending
  }

  let stream: Stream
  /// The file's status when it was opened.
  private var status: stat = stat()

  init(_ path: String, for mode: AccessMode) throws(LogError) {
    guard !path.utf8.contains(0) else { throw LogError(path: path, code: EINVAL) }
    // Append with `O_RDWR`, so that a named pipe neither blocks until it has a reader nor raises
    // SIGPIPE when the reader leaves.
    let access = mode == .reading ? O_RDONLY : O_RDWR | O_APPEND | O_CREAT
    let descriptor = open(path.systemBytes, access | O_CLOEXEC | O_NOCTTY, 0o600)
    guard descriptor >= 0 else { throw LogError(path: path, code: errno) }
    stream = Stream(descriptor: descriptor, name: path)
    fstat(descriptor, &status)
  }

  deinit { close(stream.descriptor) }

  var isRegular: Bool { status.st_mode & S_IFMT == S_IFREG }
  var size: Int { isRegular ? Int(status.st_size) : 0 }

  func isSame(as other: OpenLogFile) -> Bool {
    (status.st_dev, status.st_ino) == (other.status.st_dev, other.status.st_ino)
  }

  var modified: LogTime {
    #if canImport(Darwin)
      let seconds = status.st_mtimespec.tv_sec
    #else
      let seconds = status.st_mtim.tv_sec
    #endif
    return LogTime(microseconds: 0).advanced(by: .seconds(seconds))
  }

  /// Whether the file is blank or its first lines start like records, even truncated ones.
  var isLog: Bool {
    let start = LogRecord.lineStart
    let head = bytes(at: 0, count: 64)
    let lines = head.trimmingPrefix([0xef, 0xbb, 0xbf]).split { $0.is("\n") || $0.is("\r") }
    guard let first = lines.first else { return head.count == size }
    return first.starts(with: start)
      || lines.prefix(2).allSatisfy { start.starts(with: $0.prefix(start.count)) }
  }

  var isArchive: Bool { bytes(at: 0, count: 4) == [0x50, 0x4b, 3, 4] }

  /// The time of the first record, read from its fixed prefix: `{"v":1,"time":"…"`.
  var started: LogTime? {
    let parts = bytes(at: 0, count: 64).split { $0.is("\"") }
    return parts.dropFirst(5).first.flatMap { LogTime(String(decoding: $0, as: UTF8.self)) }
  }

  /// Whether a crash or a full disk left the last line unfinished.
  var endsMidLine: Bool { size > 0 && bytes(at: size - 1, count: 1) != [UInt8(ascii: "\n")] }

  func makePrivate() {
    if isRegular, status.st_mode & 0o777 != 0o600 { fchmod(stream.descriptor, 0o600) }
  }

  func bytes(at offset: Int, count: Int) -> [UInt8] {
    guard size > 0 else { return [] }
    return [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
      filled = max(pread(stream.descriptor, buffer.baseAddress, count, off_t(offset)), 0)
    }
  }
}
