import TintproofVT

/// Splits what a program writes to a terminal into text and commands, one byte at a time.
struct OutputParser {
  enum Token {
    case text(Unicode.Scalar)
    case control(UInt8)
    case escape(intermediate: Unicode.Scalar?, final: Unicode.Scalar)
    case sequence(ControlSequence, intermediate: Unicode.Scalar?)
    case operatingSystemCommand([UInt8])
  }

  private enum State {
    case ground, escape, sequence, command, skippedString
  }

  /// In bytes. A longer sequence is read to its end and dropped.
  private static let bodyLimit: Int = 512

  private var state: State = .ground
  private var body: [UInt8] = []
  private var intermediate: Unicode.Scalar?
  private var partialScalar: (value: UInt32, missingBytes: Int, minimum: UInt32) = (0, 0, 0)

  mutating func feed(_ byte: UInt8) -> Token? {
    if !UTF8.isContinuation(byte) { partialScalar.missingBytes = 0 }
    switch (byte, state) {
    case (0x1b, .command): return endCommand(next: .escape)
    case (0x07, .command): return endCommand(next: .ground)
    case (0x1b, _): enter(.escape)
    case (0x18, _), (0x1a, _): enter(.ground)
    case (_, .skippedString), (0x7f, _): break
    case (_, .command): keep(byte)
    case (..<0x20, _): return .control(byte)
    case (..<0x80, .ground): return .text(Unicode.Scalar(byte))
    case (0x80..., _):
      state = .ground
      return decode(byte).map(Token.text)
    case (..<0x30, _): intermediate = Unicode.Scalar(byte)
    case (_, .escape): return endEscape(with: Unicode.Scalar(byte))
    case (..<0x40, _): keep(byte)
    default:
      state = .ground
      guard body.count < Self.bodyLimit else { return nil }
      return .sequence(ControlSequence(body: body, final: byte), intermediate: intermediate)
    }
    return nil
  }

  private mutating func enter(_ next: State) {
    state = next
    intermediate = nil
    body.removeAll(keepingCapacity: true)
  }

  private mutating func keep(_ byte: UInt8) {
    if body.count < Self.bodyLimit { body.append(byte) }
  }

  private mutating func endCommand(next: State) -> Token? {
    defer { enter(next) }
    return body.count < Self.bodyLimit ? .operatingSystemCommand(body) : nil
  }

  private mutating func endEscape(with final: Unicode.Scalar) -> Token? {
    switch (intermediate, final) {
    case (nil, "["): state = .sequence
    case (nil, "]"): state = .command
    // DCS, SOS, PM, APC, and the window title of GNU Screen and tmux.
    case (nil, "P"), (nil, "X"), (nil, "^"), (nil, "_"), (nil, "k"): state = .skippedString
    default:
      state = .ground
      return .escape(intermediate: intermediate, final: final)
    }
    return nil
  }

  /// Bytes that are not UTF-8 are dropped, as tmux drops them.
  private mutating func decode(_ byte: UInt8) -> Unicode.Scalar? {
    switch byte {
    case 0xc2..<0xe0: partialScalar = (UInt32(byte & 0x1f), 1, 0x80)
    case 0xe0..<0xf0: partialScalar = (UInt32(byte & 0x0f), 2, 0x800)
    case 0xf0..<0xf5: partialScalar = (UInt32(byte & 0x07), 3, 0x10000)
    case ..<0xc0 where partialScalar.missingBytes > 0:
      partialScalar.value = partialScalar.value << 6 | UInt32(byte & 0x3f)
      partialScalar.missingBytes -= 1
      if partialScalar.missingBytes == 0, partialScalar.value >= max(partialScalar.minimum, 0xa0) {
        return Unicode.Scalar(partialScalar.value)
      }
    default: break
    }
    return nil
  }
}
