/// Collects a bracketed paste. A huge one comes out in parts, so that memory stays bounded and
/// nothing is lost.
struct PasteBuffer: Sendable {
  /// In bytes.
  private static let partLimit: Int = 1 << 20 + 1 << 16
  private static let terminator: [UInt8] = Array("\u{1b}[201~".utf8)

  private var bytes: [UInt8] = []
  /// How much of the terminator the bytes end in.
  private var matched: Int = 0
  private var followsReturn: Bool = false

  var isComplete: Bool { matched == Self.terminator.count }
  var isFull: Bool { bytes.count >= Self.partLimit }

  mutating func append(_ byte: UInt8) {
    matched = byte == Self.terminator[matched] ? matched + 1 : byte == 0x1b ? 1 : 0
    // Terminals send a line break as CR, as LF or as both.
    if byte != 0x0a || !followsReturn { bytes.append(byte == 0x0d ? 0x0a : byte) }
    followsReturn = byte == 0x0d
  }

  /// Removes the text so far. Half of a scalar or of the terminator stays for the next part.
  mutating func takeText() -> String {
    let held = matched > 0 ? matched : unfinishedScalarLength
    defer { bytes = Array(bytes.suffix(held)) }
    return String(decoding: bytes.dropLast(held), as: UTF8.self)
  }

  private var unfinishedScalarLength: Int {
    guard let lead = bytes.suffix(3).lastIndex(where: { !UTF8.isContinuation($0) }) else {
      return 0
    }
    let length = bytes.count - lead
    return length < (~bytes[lead]).leadingZeroBitCount ? length : 0
  }
}
