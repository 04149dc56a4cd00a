/// A file's text, converted to UTF-8. Every range in a document is a range of these bytes.
package struct SourceText: Sendable {
  private enum Encoding {
    case utf8, utf16LittleEndian, utf16BigEndian
  }

  package internal(set) var bytes: [UInt8]
  private let encoding: Encoding
  private let byteOrderMark: [UInt8]

  /// Drops a byte-order mark and converts UTF-16. Line endings stay as they are.
  package init(decoding raw: [UInt8]) {
    if raw.starts(with: [0xef, 0xbb, 0xbf]) {
      encoding = .utf8
      byteOrderMark = [0xef, 0xbb, 0xbf]
    } else if raw.starts(with: [0xff, 0xfe]) {
      encoding = .utf16LittleEndian
      byteOrderMark = [0xff, 0xfe]
    } else if raw.starts(with: [0xfe, 0xff]) {
      encoding = .utf16BigEndian
      byteOrderMark = [0xfe, 0xff]
    } else if raw.count >= 2, raw.count.isMultiple(of: 2), (raw[0] == 0) != (raw[1] == 0) {
      // JSON starts with an ASCII character, so a zero byte next to it means UTF-16 (RFC 4627 §3).
      encoding = raw[0] == 0 ? .utf16BigEndian : .utf16LittleEndian
      byteOrderMark = []
    } else {
      encoding = .utf8
      byteOrderMark = []
    }
    let body = raw.dropFirst(byteOrderMark.count)
    bytes =
      encoding == .utf8
      ? Array(body) : Self.utf8(fromUTF16: body, bigEndian: encoding == .utf16BigEndian)
  }

  /// The text in its original encoding.
  package var encoded: [UInt8] {
    guard encoding != .utf8 else { return byteOrderMark + bytes }
    return byteOrderMark
      + text(in: bytes.indices).utf16.flatMap { unit -> [UInt8] in
        let high = UInt8(unit >> 8)
        let low = UInt8(unit & 0xff)
        return encoding == .utf16BigEndian ? [high, low] : [low, high]
      }
  }

  package func text(in range: Range<Int>) -> String {
    bytes[range.clamped(to: bytes.indices)].withUnsafeBufferPointer {
      String(decoding: $0, as: UTF8.self)
    }
  }

  private static func utf8(fromUTF16 raw: ArraySlice<UInt8>, bigEndian: Bool) -> [UInt8] {
    let units = stride(from: raw.startIndex, to: raw.endIndex - 1, by: 2).map { index in
      let unit = UInt16(raw[index]) | UInt16(raw[index + 1]) << 8
      return bigEndian ? unit.byteSwapped : unit
    }
    return Array(String(decoding: units, as: UTF16.self).utf8)
  }
}
