/// A file's text as UTF-8, however it was saved. Every range in a document counts these bytes.
package struct SourceText: Sendable {
  package let bytes: [UInt8]

  /// Drops a byte-order mark and converts UTF-16. Line endings stay as they are.
  package init(decoding raw: [UInt8]) {
    if raw.count < 2 {
      bytes = raw
    } else if raw.starts(with: [0xef, 0xbb, 0xbf]) {
      bytes = Array(raw.dropFirst(3))
    } else if raw[0] == 0xff, raw[1] == 0xfe {
      bytes = Self.utf8(fromUTF16: raw.dropFirst(2), bigEndian: false)
    } else if raw[0] == 0xfe, raw[1] == 0xff {
      bytes = Self.utf8(fromUTF16: raw.dropFirst(2), bigEndian: true)
    } else if raw.count.isMultiple(of: 2), (raw[0] == 0) != (raw[1] == 0) {
      // JSON opens with an ASCII character, so a zero beside it gives UTF-16 away (RFC 4627 §3).
      bytes = Self.utf8(fromUTF16: raw[...], bigEndian: raw[0] == 0)
    } else {
      bytes = raw
    }
  }

  package func text(in range: Range<Int>) -> String {
    String(decoding: bytes[range.clamped(to: bytes.indices)], as: UTF8.self)
  }

  private static func utf8(fromUTF16 raw: ArraySlice<UInt8>, bigEndian: Bool) -> [UInt8] {
    let units = stride(from: raw.startIndex, to: raw.endIndex - 1, by: 2).map { index in
      let unit = UInt16(raw[index]) | UInt16(raw[index + 1]) << 8
      return bigEndian ? unit.byteSwapped : unit
    }
    return Array(String(decoding: units, as: UTF16.self).utf8)
  }
}
