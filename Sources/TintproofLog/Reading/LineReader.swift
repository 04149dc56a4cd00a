import TintproofLibc

/// Reads the lines of a file that may be of any size, and may still be growing.
final class LineReader {
  /// The most bytes in a line. No record is written longer than this.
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

  /// The bytes after the last line break.
  var remainder: [UInt8] { Array(buffer[start...]) }

  func dropRemainder() {
    buffer = []
    start = 0
  }

  /// Seeks to the first line that starts in the file's last `count` bytes. Returns false if the
  /// file is not a UTF-8 log, or is not longer than `count`.
  func skip(toLast count: Int) throws(LogError) -> Bool {
    guard file.size > count, file.isLog else { return false }
    lseek(file.stream.descriptor, off_t(file.size - count), SEEK_SET)
    decoder = ChunkDecoder(encoding: .utf8)
    _ = try next { _ in }
    return true
  }

  /// Passes the next complete line to `body`, or returns nil if there is none yet. A line longer
  /// than the limit is passed in pieces.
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
    start = 0
    progress += result
    return result > 0
  }
}

extension Bytes {
  func firstIndex(ofByte byte: UInt8) -> Int? {
    guard let start = baseAddress, let found = memchr(start, Int32(byte), count) else { return nil }
    return UnsafeRawPointer(found) - UnsafeRawPointer(start)
  }
}

/// Converts the chunks of a file to UTF-8 with `\n` line endings. This is needed because a log that
/// was sent to support may have been saved again by an editor or by PowerShell.
private struct ChunkDecoder {
  enum Encoding {
    case utf8, utf16LittleEndian, utf16BigEndian
  }

  /// Detected from the first two bytes, and nil until then.
  var encoding: Encoding?
  /// The first bytes of a character that continues in the next chunk.
  private var incomplete: [UInt8] = []

  init(encoding: Encoding? = nil) {
    self.encoding = encoding
  }

  mutating func decode(_ chunk: [UInt8]) -> [UInt8] {
    var bytes = incomplete.isEmpty ? chunk : incomplete + chunk
    incomplete = []
    if encoding == nil, bytes.count >= 2 {
      encoding = Self.encoding(startingWith: bytes[0], bytes[1])
    }
    switch encoding {
    case nil: swap(&incomplete, &bytes)
    case .utf8: break
    case .utf16LittleEndian, .utf16BigEndian: bytes = transcode(bytes)
    }
    // It is safe to turn every CR into LF: JSON strings contain no raw CR, and empty lines are
    // skipped.
    let hasReturn = bytes.withUnsafeBufferPointer {
      $0.firstIndex(ofByte: UInt8(ascii: "\r")) != nil
    }
    return hasReturn ? bytes.map { $0.is("\r") ? UInt8(ascii: "\n") : $0 } : bytes
  }

  private static func encoding(startingWith first: UInt8, _ second: UInt8) -> Encoding {
    switch (first, second) {
    case (0xff, 0xfe), (UInt8(ascii: "{"), 0): .utf16LittleEndian
    case (0xfe, 0xff), (0, UInt8(ascii: "{")): .utf16BigEndian
    default: .utf8
    }
  }

  private mutating func transcode(_ bytes: [UInt8]) -> [UInt8] {
    var units = stride(from: 0, to: bytes.count - 1, by: 2).map { index in
      let unit = UInt16(bytes[index]) | UInt16(bytes[index + 1]) << 8
      return encoding == .utf16BigEndian ? unit.byteSwapped : unit
    }
    if units.last.map(UTF16.isLeadSurrogate) == true { units.removeLast() }
    incomplete = Array(bytes[(units.count * 2)...])
    return Array(String(decoding: units, as: UTF16.self).utf8)
  }
}
