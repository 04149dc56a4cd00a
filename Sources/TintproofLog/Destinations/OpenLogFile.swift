import TintproofLibc
import TintproofSystem

/// A log's file, while it is open.
final class OpenLogFile {
  enum Purpose {
    case reading, appending
  }

  let stream: Stream
  /// As it was on opening.
  private var status: stat = stat()

  init(_ path: String, for purpose: Purpose) throws(LogError) {
    guard !path.utf8.contains(0) else { throw LogError(path: path, code: EINVAL) }
    // Opening a pipe for both never waits for a reader, and losing the reader raises no signal.
    let access = purpose == .reading ? O_RDONLY : O_RDWR | O_APPEND | O_CREAT
    let descriptor = open(path, access | O_CLOEXEC | O_NOCTTY, 0o600)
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

  /// Whether it is blank or its first lines begin as records do, however soon they were cut short.
  var isLog: Bool {
    let (start, head) = (LogRecord.lineStart, bytes(at: 0, count: 64))
    let lines = head.trimmingPrefix([0xef, 0xbb, 0xbf]).split { $0.is("\n") || $0.is("\r") }
    guard let first = lines.first else { return head.count == size }
    return first.starts(with: start)
      || lines.prefix(2).allSatisfy { start.starts(with: $0.prefix(start.count)) }
  }

  var isArchive: Bool { bytes(at: 0, count: 4) == [0x50, 0x4b, 3, 4] }

  /// The time of the first record, from the way that it begins: `{"v":1,"time":"…"`.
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
