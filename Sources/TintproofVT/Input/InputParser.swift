import TintproofViews

/// Turns the bytes that a terminal sends into keys, clicks, pastes and replies.
///
/// Bytes may arrive cut at any place. Some are ambiguous until more come or none do: Esc is a key,
/// and also begins most others. So whenever ``patience`` passes in silence, call ``flush()``.
package struct InputParser: Sendable {
  private enum State {
    case ground, escape, paste
    /// In a paste that has gone quiet: the link is slow, or the paste's end was lost.
    case stalledPaste
    /// After `ESC [`, `ESC O` and `ESC ]`.
    case csi, ss3, osc
    /// After the ESC that should end an OSC.
    case oscEnd
    /// After `ESC [ [` and `ESC [ M`, which plain bytes follow.
    case consoleKey, legacyMouse
  }

  private static let escape: UInt8 = 0x1b
  /// In bytes. No sequence that we understand comes near it.
  private static let bodyLimit: Int = 128

  private var state: State = .ground
  private var body: [UInt8] = []
  /// Whether a second ESC came before the sequence, which is how rxvt sends Alt.
  private var hasPrefix: Bool = false
  private var text: TextDecoder = TextDecoder()
  private var paste: PasteBuffer = PasteBuffer()
  private var inputs: [Input] = []

  package init() {}

  /// How long to wait for more bytes before calling ``flush()``, or `nil` when none are due.
  package var patience: Duration? {
    switch state {
    case .ground where text.isEmpty: nil
    case .ground: .milliseconds(text.isInsideScalar ? 500 : 10)
    case .escape: .milliseconds(30)
    case .csi, .ss3, .osc: .milliseconds(body.isEmpty ? 30 : 500)
    case .oscEnd, .consoleKey, .legacyMouse: .milliseconds(500)
    case .paste: .seconds(2)
    case .stalledPaste: nil
    }
  }

  /// Takes the next bytes, and returns all that they complete.
  package mutating func feed(_ bytes: some Collection<UInt8>) -> [Input] {
    if state == .stalledPaste, !bytes.isEmpty {
      // The rest of a paste comes in bulk, and must not be run as keys. A lone byte was typed.
      let isTyped = bytes.count == 1
      state = isTyped ? .ground : .paste
      if isTyped { paste = PasteBuffer() }
    }
    for byte in bytes { consume(byte) }
    // A mark seldom follows ASCII, and waiting for one would slow every key.
    if text.holdsOnlyASCII { emit(text.finish()) }
    return takeInputs()
  }

  /// Settles what is unfinished, now that no more of it will come.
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
      (state, paste) = (.ground, PasteBuffer())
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
    // To ECMA-48 `$` is an intermediate, but rxvt ends shifted keys with it.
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
    if hasPrefix, case .event(.key(let key)) = input {
      hasPrefix = false
      return emit(.alt(key))
    }
    releasePrefix()
    if let input { inputs.append(input) }
  }

  /// Gives up on a sequence. If it never got past its introducer, that was a key.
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
