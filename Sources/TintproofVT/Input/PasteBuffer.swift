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

  /// Takes a byte, and returns the part before it if that is full.
  mutating func append(_ byte: UInt8) -> String? {
    let part = bytes.count >= Self.partLimit ? takePart(before: byte) : nil
    matched = byte == Self.terminator[matched] ? matched + 1 : byte == 0x1b ? 1 : 0
    // Terminals send a line break as CR, as LF or as both.
    if byte != 0x0a || !followsReturn { bytes.append(byte == 0x0d ? 0x0a : byte) }
    followsReturn = byte == 0x0d
    return part
  }

  /// Returns the rest of the text, and is ready for another paste.
  mutating func finish() -> String {
    defer { self = PasteBuffer() }
    return String(decoding: bytes.dropLast(matched), as: UTF8.self)
  }

  private mutating func takePart(before byte: UInt8) -> String? {
    let splitsScalar = UTF8.isContinuation(byte) && bytes.count < Self.partLimit + 4
    guard !splitsScalar else { return nil }
    defer { bytes = Array(bytes.suffix(matched)) }
    return String(decoding: bytes.dropLast(matched), as: UTF8.self)
  }
}
