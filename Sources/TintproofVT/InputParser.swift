import TintproofViews

/// Turns the bytes that a terminal sends into keys, clicks, pastes and replies.
///
/// A sequence may be split across reads at any byte. Some input is ambiguous: ESC is the Esc key,
/// and also starts most sequences. So call ``flush()`` if no byte arrives within ``timeout``.
package struct InputParser: Sendable {
  private enum State {
    case ground, escape, paste
    /// In a paste that timed out, because the connection is slow or the terminator was lost.
    case stalledPaste
    /// After `ESC [`, `ESC O` and `ESC ]`.
    case csi, ss3, osc
    /// After the ESC that should end an OSC.
    case oscEnd
    /// After `ESC [ [` and `ESC [ M`, which plain bytes follow.
    case consoleKey, legacyMouse
  }

  private static let escape: UInt8 = 0x1b
  /// In bytes. Every supported sequence is much shorter.
  private static let bodyLimit: Int = 128

  private var state: State = .ground
  private var body: [UInt8] = []
  /// Whether a second ESC came before the sequence, which is how rxvt sends Alt.
  private var hasPrefix: Bool = false
  /// Whether the Esc key has a sequence of its own, so that ESC is always the start of more.
  private var encodesEscapeKey: Bool = false
  private var text: TextDecoder = TextDecoder()
  private var paste: PasteBuffer = PasteBuffer()
  private var inputs: [Input] = []

  /// Whether the terminal has been asked where its cursor is. On the first row, its reply has the
  /// same bytes as F3 with a modifier.
  package var expectsCursorReport: Bool = false

  package init() {}

  /// Whether it is in the middle of a bracketed paste.
  package var isPasting: Bool { state == .paste || state == .stalledPaste }

  /// How long to wait for more bytes before calling ``flush()``, or `nil` if none are expected.
  package var timeout: Duration? {
    switch state {
    case .ground where text.isEmpty: nil
    case .ground: .milliseconds(text.isInsideScalar ? 500 : 10)
    case .escape: .milliseconds(encodesEscapeKey ? 250 : 30)
    // An introducer alone may be a key, such as Alt-[. That is rare, so it can wait for a slow link.
    case .csi, .ss3, .osc: .milliseconds(body.isEmpty ? 250 : 500)
    case .oscEnd, .consoleKey, .legacyMouse: .milliseconds(500)
    case .paste: .seconds(2)
    case .stalledPaste: nil
    }
  }

  /// Parses the next bytes, and returns the inputs that they complete.
  package mutating func feed(_ bytes: some Collection<UInt8>) -> [Input] {
    if state == .stalledPaste, !bytes.isEmpty {
      // Several bytes at once are the rest of the paste, and must not be treated as key presses.
      // A single byte means that the user is typing again.
      let isTyped = bytes.count == 1
      state = isTyped ? .ground : .paste
      if isTyped { paste = PasteBuffer() }
    }
    for byte in bytes { consume(byte) }
    // A combining mark rarely follows ASCII, and waiting for one would delay every key press.
    if text.holdsOnlyASCII { emit(text.finish()) }
    return takeInputs()
  }

  /// Ends any incomplete input after a timeout, and returns the inputs that result.
  package mutating func flush() -> [Input] {
    switch state {
    case .ground: emit(text.finish())
    case .paste, .stalledPaste:
      state = .stalledPaste
      emit(pasted: paste.takeText())
    default: abandon()
    }
    return takeInputs()
  }

  private mutating func consume(_ byte: UInt8) {
    switch state {
    case .ground: consumeTyped(byte)
    case .escape: consumeEscaped(byte)
    case .csi, .ss3: consumeSequence(byte)
    case .osc: consumeCommand(byte)
    case .oscEnd:
      finish(Input(colorReply: body))
      guard byte != UInt8(ascii: "\\") else { return }
      state = .escape
      consume(byte)
    case .consoleKey: finish(Key(consoleFunction: byte).map(Input.key))
    case .legacyMouse:
      body.append(byte)
      if body.count == 3 { finish(Mouse(legacyReport: body).map { .event(.mouse($0)) }) }
    case .paste, .stalledPaste:
      if paste.isFull { emit(pasted: paste.takeText()) }
      paste.append(byte)
      guard paste.isComplete else { return }
      emit(pasted: paste.takeText())
      state = .ground
      paste = PasteBuffer()
    }
  }

  private mutating func consumeTyped(_ byte: UInt8) {
    guard let key = Key(controlByte: byte) else { return emit(text.append(byte)) }
    emit(text.finish())
    if key == .escape { state = .escape } else { emit(key) }
  }

  private mutating func consumeEscaped(_ byte: UInt8) {
    switch Unicode.Scalar(byte) {
    case "[": begin(.csi)
    case "O": begin(.ss3)
    case "]": begin(.osc)
    case "\u{1b}":
      releasePrefix()
      hasPrefix = true
    default:
      finish(nil)
      if byte < 0x80 {
        emit(.alt(Key(controlByte: byte) ?? Key(.character(Character(Unicode.Scalar(byte))))))
      } else {
        text.modifiers = .alt
        consumeTyped(byte)
      }
    }
  }

  private mutating func consumeSequence(_ byte: UInt8) {
    // In ECMA-48 `$` is an intermediate byte, but rxvt ends shifted keys with it.
    let isFinal = byte >= 0x40 || (byte == UInt8(ascii: "$") && body.first?.isDigit == true)
    guard (0x20..<0x7f).contains(byte) else { return abandon(before: byte) }
    guard isFinal else { return collect(byte) }
    guard body.count < Self.bodyLimit else { return finish(nil) }
    let sequence = ControlSequence(body: body, final: byte)
    if state == .ss3 { return finish(Key(ss3: sequence).map(Input.key)) }
    switch (sequence.final, body.isEmpty) {
    case ("[", true): begin(.consoleKey)
    case ("M", true): begin(.legacyMouse)
    case ("~", _) where sequence.parameters == [200]: begin(.paste)
    case ("R", false) where expectsCursorReport: finish(Input(cursorReport: sequence))
    default: finish(Input(csi: sequence))
    }
  }

  private mutating func consumeCommand(_ byte: UInt8) {
    switch byte {
    case _ where body.isEmpty && !byte.isDigit: abandon(before: byte)
    case 0x07: finish(Input(colorReply: body))
    case Self.escape: state = .oscEnd
    case ..<0x20: abandon(before: byte)
    default: collect(byte)
    }
  }

  private mutating func begin(_ next: State) {
    if next == .paste { releasePrefix() }
    state = next
    body.removeAll(keepingCapacity: true)
  }

  private mutating func collect(_ byte: UInt8) {
    if body.count < Self.bodyLimit { body.append(byte) }
  }

  private mutating func finish(_ input: Input?) {
    state = .ground
    if case .keyProtocol(.kitty) = input { encodesEscapeKey = true }
    if hasPrefix, case .event(.key(let key)) = input {
      hasPrefix = false
      return emit(.alt(key))
    }
    releasePrefix()
    if let input { inputs.append(input) }
  }

  /// Discards an incomplete sequence. An introducer alone, such as `ESC [`, is reported as a key.
  private mutating func abandon(before byte: UInt8? = nil) {
    let abandoned = state
    finish(nil)
    switch abandoned {
    case .escape: emit(.escape)
    case .csi where body.isEmpty: emit(.alt("["))
    case .ss3 where body.isEmpty: emit(.alt("O"))
    case .osc where body.isEmpty: emit(.alt("]"))
    default: break
    }
    if let byte { consume(byte) }
  }

  private mutating func releasePrefix() {
    if hasPrefix { emit(.escape) }
    hasPrefix = false
  }

  private mutating func emit(_ key: Key?) {
    if let key { inputs.append(.key(key)) }
  }

  private mutating func emit(pasted text: String) {
    if !text.isEmpty { inputs.append(.event(.paste(text))) }
  }

  private mutating func takeInputs() -> [Input] {
    defer { inputs = [] }
    return inputs
  }
}

/// Collects a bracketed paste. A very large paste is delivered in parts, which limits memory use
/// without losing any text.
private struct PasteBuffer: Sendable {
  /// In bytes.
  private static let partLimit: Int = 1 << 20 + 1 << 16
  private static let terminator: [UInt8] = Array("\u{1b}[201~".utf8)

  private var bytes: [UInt8] = []
  /// How many bytes of the terminator have been matched at the end of `bytes`.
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

  /// Removes and returns the text so far. An incomplete scalar or terminator stays in the buffer.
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

/// Decodes typed UTF-8 into whole characters. Bytes that are not UTF-8 are dropped.
private struct TextDecoder: Sendable {
  /// In bytes. The longest emoji sequence has 35.
  private static let characterLimit: Int = 128

  /// The modifiers to report with the next character.
  var modifiers: Key.Modifiers = []
  /// The character so far, which the next scalar may extend.
  private var character: String = ""
  private var partialScalar: [UInt8] = []

  var isInsideScalar: Bool { !partialScalar.isEmpty }
  var isEmpty: Bool { character.isEmpty && !isInsideScalar }
  var holdsOnlyASCII: Bool { character.utf8.count == 1 && !isInsideScalar }

  /// Adds a byte that is not an ASCII control. Returns the previous character if a new one starts.
  mutating func append(_ byte: UInt8) -> Key? {
    if isEmpty, UTF8.isASCII(byte) {
      character = String(Unicode.Scalar(byte))
      return nil
    }
    if !UTF8.isContinuation(byte) { partialScalar.removeAll(keepingCapacity: true) }
    partialScalar.append(byte)
    guard partialScalar.count >= (~partialScalar[0]).leadingZeroBitCount else { return nil }
    defer { partialScalar.removeAll(keepingCapacity: true) }
    guard let scalar = String(validating: partialScalar, as: UTF8.self),
      !("\u{80}"..."\u{9f}").contains(scalar.unicodeScalars[scalar.startIndex])
    else { return nil }
    let extends = character.utf8.count < Self.characterLimit && (character + scalar).count == 1
    let finished = extends ? nil : takeCharacter()
    character += scalar
    return finished
  }

  /// Returns the last character, and drops any incomplete scalar.
  mutating func finish() -> Key? {
    partialScalar.removeAll(keepingCapacity: true)
    defer { modifiers = [] }
    return takeCharacter()
  }

  private mutating func takeCharacter() -> Key? {
    guard let typed = character.first else { return nil }
    defer {
      character = ""
      modifiers = []
    }
    return Key(.character(typed), modifiers: modifiers)
  }
}

extension UInt8 {
  fileprivate var isDigit: Bool { (0x30...0x39).contains(self) }
}
