/// Separates a program's text from its escapes (ECMA-48, 5), one scalar at a time.
///
/// A terminal waits for the end of an escape for ever. Here a line feed ends any escape, so a broken
/// one loses no more than the rest of its line.
struct EscapeScanner: Sendable {
  enum Token {
    /// Text, or a control character below U+0020.
    case scalar(Unicode.Scalar)
    /// A control sequence, by its last character. Its numbers are in `parameters`.
    case sequence(final: Unicode.Scalar)
  }

  struct Parameter: Sendable {
    /// Zero if it was left out.
    var value: Int = 0
    var followsColon: Bool = false
  }

  private enum State {
    case text, escape, escapeIntermediate, sequence, ignoredSequence
    /// In an OSC, DCS, SOS, PM or APC, or a window title of GNU Screen.
    case string
  }

  /// A sequence with more is dropped. Every attribute and three 24-bit colours take about 30.
  private static let parameterLimit: Int = 64
  /// Numbers stop growing here, which is past any that has a meaning.
  private static let valueLimit: Int = 9999

  private(set) var parameters: [Parameter] = []
  private var state: State = .text
  private var length: Int = 0

  mutating func scan(_ scalar: Unicode.Scalar) -> Token? {
    switch scalar.value {
    case 0x20..<0x7f where state == .text:
      return .scalar(scalar)
    case 0x1b:
      enter(.escape)
    // CAN and SUB cancel an escape, and BEL ends a string.
    case 0x07 where state == .string, 0x18, 0x1a:
      state = .text
    case 0x0a:
      state = .text
      return .scalar(scalar)
    case 0x80..<0xa0:
      // A C1 control is short for ESC and a letter.
      endEscape(with: Unicode.Scalar(UInt8(scalar.value - 0x40)))
    default:
      return state == .text ? text(scalar) : continueEscape(with: scalar)
    }
    return nil
  }

  /// DEL and a byte-order mark are not text.
  private func text(_ scalar: Unicode.Scalar) -> Token? {
    scalar == "\u{7f}" || scalar == "\u{feff}" ? nil : .scalar(scalar)
  }

  private mutating func continueEscape(with scalar: Unicode.Scalar) -> Token? {
    length += 1
    if length > ANSIOutput.escapeLengthLimit || (!scalar.isASCII && state != .string) {
      state = .text
      return text(scalar)
    }
    switch (state, scalar.value) {
    case (.string, _), (_, 0x7f): break
    case (_, ..<0x20): return .scalar(scalar)
    case (.escape, ..<0x30), (.escapeIntermediate, ..<0x30): state = .escapeIntermediate
    case (.escape, _): endEscape(with: scalar)
    case (.sequence, 0x30...0x3b): addToParameters(scalar)
    // Private markers and intermediates belong to sequences that a log has no use for.
    case (.sequence, ..<0x40), (.ignoredSequence, ..<0x40): state = .ignoredSequence
    case (.sequence, _):
      state = .text
      return .sequence(final: scalar)
    default: state = .text
    }
    return nil
  }

  private mutating func enter(_ next: State) {
    state = next
    length = 0
  }

  private mutating func endEscape(with final: Unicode.Scalar) {
    switch final {
    case "[":
      enter(.sequence)
      parameters.removeAll(keepingCapacity: true)
      parameters.append(Parameter())
    case "]", "P", "X", "^", "_", "k": enter(.string)
    default: state = .text
    }
  }

  private mutating func addToParameters(_ scalar: Unicode.Scalar) {
    if scalar == ";" || scalar == ":" {
      parameters.append(Parameter(followsColon: scalar == ":"))
      if parameters.count > Self.parameterLimit { state = .ignoredSequence }
    } else {
      let last = parameters.count - 1
      let digit = Int(scalar.value - 0x30)
      parameters[last].value = min(parameters[last].value * 10 + digit, Self.valueLimit)
    }
  }
}
