import TintproofVT

/// Splits what a program writes to a terminal into text and commands, one byte at a time.
struct OutputParser {
  enum Token {
    case text(Unicode.Scalar)
    case control(UInt8)
    case escape(intermediate: Unicode.Scalar?, final: Unicode.Scalar)
    case sequence(ControlSequence, intermediate: Unicode.Scalar?)
    case string(ControlString)
    case unreadable(BlindSpot.Cause)
  }

  /// An OSC, DCS, SOS, PM or APC, or the window title of GNU Screen and tmux.
  struct ControlString {
    /// The character after ESC that began it.
    let introducer: Unicode.Scalar
    let body: [UInt8]
    let isTerminated: Bool

    var isTruncated: Bool { body.count >= OutputParser.stringLimit }
  }

  private enum State {
    case ground, escape, sequence, malformedSequence, string, escapeInString
  }

  /// In bytes. A longer sequence is read to its end and dropped.
  private static let sequenceLimit: Int = 512
  /// In bytes. It has room for a command that sets all 256 colours.
  private static let stringLimit: Int = 16 << 10
  /// A longer number may not fit in a parameter.
  private static let digitLimit: Int = 9

  private var state: State = .ground
  private var body: [UInt8] = []
  private var digits: Int = 0
  private var introducer: Unicode.Scalar = "]"
  private var intermediate: Unicode.Scalar?
  private var partialScalar: (value: UInt32, missingBytes: Int, minimum: UInt32) = (0, 0, 0)

  /// Whether a control string has begun and not ended, so that output is being hidden.
  var isInString: Bool { state == .string && !body.isEmpty }

  /// Call this before ``feed(_:)``. It returns the token that `byte` cuts short, if there is one.
  mutating func interrupt(with byte: UInt8) -> Token? {
    if partialScalar.missingBytes > 0, !UTF8.isContinuation(byte) {
      partialScalar.missingBytes = 0
      return .unreadable(.invalidText)
    }
    guard state == .escapeInString else { return nil }
    return endString(isTerminated: byte == UInt8(ascii: "\\"), next: .escape)
  }

  mutating func feed(_ byte: UInt8) -> Token? {
    switch (byte, state) {
    case (0x20..<0x7f, .ground): return .text(Unicode.Scalar(byte))
    case (_, .string): return continueString(with: byte)
    case (0x1b, _): enter(.escape)
    case (0x18, _), (0x1a, _): enter(.ground)
    case (0x7f, _): break
    case (..<0x20, _): return .control(byte)
    case (0x80..., _):
      state = .ground
      return decode(byte)
    case (..<0x30, _): intermediate = Unicode.Scalar(byte)
    case (_, .escape): return endEscape(with: Unicode.Scalar(byte))
    case (..<0x40, _): keep(parameter: byte)
    default:
      defer { state = .ground }
      guard state == .sequence else { return .unreadable(.malformedSequence) }
      return .sequence(ControlSequence(body: body, final: byte), intermediate: intermediate)
    }
    return nil
  }

  private mutating func enter(_ next: State) {
    state = next
    intermediate = nil
    digits = 0
    body.removeAll(keepingCapacity: true)
  }

  private mutating func keep(parameter byte: UInt8) {
    digits = byte <= UInt8(ascii: "9") ? digits + 1 : 0
    let isLateMarker = byte >= UInt8(ascii: "<") && !body.isEmpty
    if isLateMarker || digits > Self.digitLimit || body.count >= Self.sequenceLimit {
      state = .malformedSequence
    } else {
      body.append(byte)
    }
  }

  private mutating func continueString(with byte: UInt8) -> Token? {
    switch byte {
    case 0x1b: state = .escapeInString
    case 0x07 where introducer == "]": return endString(isTerminated: true, next: .ground)
    case 0x18, 0x1a: return endString(isTerminated: false, next: .ground)
    default:
      if body.count < Self.stringLimit { body.append(byte) }
      if isLinuxPaletteCommand { return endString(isTerminated: true, next: .ground) }
    }
    return nil
  }

  /// The Linux console's `ESC ] P nrrggbb` and `ESC ] R` have no terminator.
  private var isLinuxPaletteCommand: Bool {
    introducer == "]"
      && (body[0] == UInt8(ascii: "R") || (body[0] == UInt8(ascii: "P") && body.count == 8))
  }

  private mutating func endString(isTerminated: Bool, next: State) -> Token {
    defer { enter(next) }
    return .string(ControlString(introducer: introducer, body: body, isTerminated: isTerminated))
  }

  private mutating func endEscape(with final: Unicode.Scalar) -> Token? {
    switch (intermediate, final) {
    case (nil, "["): state = .sequence
    case (nil, "]"), (nil, "P"), (nil, "X"), (nil, "^"), (nil, "_"), (nil, "k"):
      state = .string
      introducer = final
    default:
      state = .ground
      return .escape(intermediate: intermediate, final: final)
    }
    return nil
  }

  /// Bytes that are not UTF-8 are dropped, as tmux drops them.
  private mutating func decode(_ byte: UInt8) -> Token? {
    switch byte {
    case 0xc2..<0xe0: partialScalar = (UInt32(byte & 0x1f), 1, 0x80)
    case 0xe0..<0xf0: partialScalar = (UInt32(byte & 0x0f), 2, 0x800)
    case 0xf0..<0xf5: partialScalar = (UInt32(byte & 0x07), 3, 0x10000)
    case ..<0xc0 where partialScalar.missingBytes > 0:
      partialScalar.value = partialScalar.value << 6 | UInt32(byte & 0x3f)
      partialScalar.missingBytes -= 1
      guard partialScalar.missingBytes == 0 else { return nil }
      guard partialScalar.value >= max(partialScalar.minimum, 0xa0),
        let scalar = Unicode.Scalar(partialScalar.value)
      else { return .unreadable(.invalidText) }
      return .text(scalar)
    default: return .unreadable(.invalidText)
    }
    return nil
  }
}
