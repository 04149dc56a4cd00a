/// Turns the pieces of a file into UTF-8 whose lines end in `\n`. A log that was sent to support
/// may have been saved again by an editor or by PowerShell.
struct ChunkDecoder {
  enum Encoding {
    case utf8, utf16LittleEndian, utf16BigEndian
  }

  /// Nil until the first two bytes have told it.
  var encoding: Encoding?
  /// The start of a character whose end is in the next piece.
  private var held: [UInt8] = []

  init(encoding: Encoding? = nil) {
    self.encoding = encoding
  }

  mutating func decode(_ chunk: [UInt8]) -> [UInt8] {
    var bytes = held.isEmpty ? chunk : held + chunk
    held = []
    if encoding == nil, bytes.count >= 2 {
      encoding = Self.encoding(startingWith: bytes[0], bytes[1])
    }
    switch encoding {
    case nil: swap(&held, &bytes)
    case .utf8: break
    case .utf16LittleEndian, .utf16BigEndian: bytes = transcode(bytes)
    }
    // JSON has no bare carriage return inside a string, and a reader passes over empty lines.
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
    held = Array(bytes[(units.count * 2)...])
    return Array(String(decoding: units, as: UTF16.self).utf8)
  }
}
