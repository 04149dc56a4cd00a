import TintproofLibc

/// The lines of a file that may be of any size, and may still be growing.
final class LineReader {
  /// In bytes. No record is written longer than this.
  static let lineLimit: Int = 1 << 20

  let file: OpenLogFile
  /// How many bytes have been read.
  private(set) var progress: Int = 0
  private var buffer: [UInt8] = []
  private var start: Int = 0
  private var decoder: ChunkDecoder = ChunkDecoder()

  init(path: String) throws(LogError) {
    file = try OpenLogFile(path, for: .reading)
  }

  /// What follows the last line break.
  var remainder: [UInt8] { Array(buffer[start...]) }

  func dropRemainder() { (buffer, start) = ([], 0) }

  /// Moves to the first line that begins in the file's last `count` bytes, if it is in UTF-8 and
  /// longer than that.
  func skip(toLast count: Int) throws(LogError) -> Bool {
    guard file.size > count, file.isLog else { return false }
    lseek(file.stream.descriptor, off_t(file.size - count), SEEK_SET)
    decoder = ChunkDecoder(encoding: .utf8)
    _ = try next { _ in }
    return true
  }

  /// Passes the next whole line to `body`, or returns nil if there is none yet. A line that is past
  /// the limit comes in pieces.
  func next<Value>(_ body: (Bytes) -> Value) throws(LogError) -> Value? {
    while true {
      let found: (value: Value, length: Int)? = buffer.withUnsafeBufferPointer {
        let rest = Bytes(rebasing: $0[start...])
        let end = rest.firstIndex(ofByte: UInt8(ascii: "\n"))
        guard let end = end ?? (rest.count > Self.lineLimit ? rest.count - 1 : nil) else {
          return nil
        }
        return (body(Bytes(rebasing: rest[..<end])), end + 1)
      }
      if let found {
        start += found.length
        return found.value
      }
      guard try fill() else { return nil }
    }
  }

  private func fill() throws(LogError) -> Bool {
    var result = 0
    let chunk = [UInt8](unsafeUninitializedCapacity: 1 << 16) { space, count in
      repeat {
        result = read(file.stream.descriptor, space.baseAddress, space.count)
      } while result < 0 && errno == EINTR
      count = max(result, 0)
    }
    guard result >= 0 else { throw LogError(path: file.stream.name, code: errno) }
    buffer.removeFirst(start)
    buffer += decoder.decode(chunk)
    (start, progress) = (0, progress + result)
    return result > 0
  }
}

extension Bytes {
  func firstIndex(ofByte byte: UInt8) -> Int? {
    guard let start = baseAddress, let found = memchr(start, Int32(byte), count) else { return nil }
    return UnsafeRawPointer(found) - UnsafeRawPointer(start)
  }
}
