import Tintproof
import TintproofVT
import TintproofViews

/// An emulator of an xterm-like terminal, which keeps a tally of all the text that it has shown.
///
/// It supports the commands of "XTerm Control Sequences" that affect text. Those that it
/// cannot follow are listed in ``blindSpots``.
///
/// Rows are added to the tally when they scroll off the screen, before the screen is cleared or
/// swapped, and at each call of ``scan()``.
package struct VirtualScreen {
  package static let pairLimit: Int = 250_000

  /// Whether a line feed also moves to the first column, as it does in a text file.
  package var lineFeedReturns: Bool = false
  /// The colours to report to a program that asks. If this is nil, no query gets a reply.
  package var palette: TerminalScheme?
  package private(set) var wasAskedForBackground: Bool = false
  /// Replies that have not been sent to the program yet.
  package var replies: [UInt8] = []

  private var buffer: ScreenBuffer
  private var parser: OutputParser = OutputParser()
  /// Where a control string began, if it has run on past that line of the capture file.
  private var stringStart: BlindSpot.Place?
  /// In seconds.
  private var lastOutput: Double = 0
  private var lastSample: Double = 0

  /// Creates a blank screen, of at least one cell and at most ``Frame/sizeLimit``.
  package init(size: Size, keepsScreens: Bool = false) {
    buffer = ScreenBuffer(size: size)
    buffer.stills = keepsScreens ? [] : nil
  }

  package var size: Size { buffer.size }
  package var blindSpots: [BlindSpot] { tally.blindSpots }
  /// Whether it shows the alternate screen, as a full-screen program does.
  var isAlternate: Bool { buffer.isAlternate }
  package var lines: [String] { buffer.rows.map(\.text) }
  package var hasApplicationCursorKeys: Bool { buffer.modes.hasApplicationCursorKeys }
  /// Where the cursor is, or nil if it is hidden.
  package var visibleCursor: Point? { buffer.modes.showsCursor ? buffer.position : nil }
  /// Whether the program has begun a synchronized update (mode 2026), and not yet ended it.
  package var isSynchronizing: Bool { buffer.modes.isSynchronizing }
  package subscript(point: Point) -> ScreenCell { buffer.rows[point.y][point.x] }

  package var tally: TextTally {
    var tally = buffer.scanner.tally
    if parser.isInString { tally.add(.unterminatedString, at: stringStart ?? buffer.place) }
    return tally
  }

  /// A rendition with the colours that the program has given to its slots of the palette.
  func displayed(_ rendition: Rendition) -> Rendition {
    let key = buffer.colors.applied(to: TextTally.Key(rendition: rendition, kind: .text))
    var shown = key.rendition
    if let color = key.redefinedForeground { shown.foreground = .rgb(color) }
    if let color = key.redefinedBackground { shown.background = .rgb(color) }
    return shown
  }

  /// The screens on which new colours appeared, and then the last. Empty unless they are kept.
  var stills: [VirtualScreen] {
    (buffer.stills.map { $0 + [buffer.still] } ?? []).map { still in
      var copy = self
      copy.buffer = still
      return copy
    }
  }

  /// Whether to scan text before it is overwritten. Set it for output that has no timing, where no
  /// pause shows that a screen is complete.
  package var scansBeforeOverwriting: Bool {
    get { buffer.scansBeforeOverwriting }
    set { buffer.scansBeforeOverwriting = newValue }
  }

  /// Text to watch for. It becomes nil once a row has shown it.
  package var awaitedText: String? {
    get { buffer.scanner.awaitedText }
    set { buffer.scanner.awaitedText = newValue }
  }

  /// The line of the capture file that is being played.
  var sourceLine: Int? {
    get { buffer.sourceLine }
    set {
      if parser.isInString, stringStart == nil { stringStart = buffer.place }
      buffer.sourceLine = newValue
    }
  }

  /// Records something that cannot be checked, at the cursor.
  mutating func report(_ cause: BlindSpot.Cause) {
    buffer.report(cause)
  }

  package mutating func feed(_ bytes: some Sequence<UInt8>) throws(CaptureError) {
    for byte in bytes {
      buffer.budget.earn(forBytes: 1)
      if let token = parser.interrupt(with: byte) { perform(token) }
      guard let token = parser.feed(byte) else { continue }
      perform(token)
      try checkLimits()
    }
  }

  package mutating func resize(to newSize: Size) throws(CaptureError) {
    buffer.resize(to: newSize)
    try checkLimits()
  }

  /// Adds the screen as it is now to the tally.
  package mutating func scan() {
    buffer.scan()
  }

  /// Adds to the tally what has been on the screen long enough to be read.
  ///
  /// - Parameter time: When the output that is about to be fed arrived, in seconds.
  package mutating func willReceiveOutput(at time: Double) {
    defer { lastOutput = time }
    // A terminal does not show an update until it is complete.
    guard !isSynchronizing else { return }
    let limit = Capture.minimumDisplayTime - 1e-9
    // If the clock goes back, nothing says that the screen was brief.
    if !(0..<limit).contains(time - lastOutput) {
      buffer.scan()
      lastSample = time
    } else if time - lastSample >= limit {
      buffer.sample()
      lastSample = time
    }
  }

  /// Checks for ``awaitedText`` without scanning, because the screen may be only partly drawn.
  package mutating func searchForAwaitedText() {
    buffer.searchForAwaitedText()
  }

  /// Raises the work budget for input bytes that are not fed to the screen.
  mutating func allowWork(forBytes count: Int) {
    buffer.budget.earn(forBytes: count)
  }

  /// Call this after the last ``scan()``, which may itself pass a limit.
  package func checkLimits(pairLimit: Int = Self.pairLimit) throws(CaptureError) {
    try buffer.budget.check()
    if buffer.scanner.tally.entries.count > pairLimit {
      throw CaptureError(
        "it has more than the limit of \(pairLimit.withCommas) pairs of colours",
        help: "audit a shorter part")
    }
  }

  // MARK: Commands

  private mutating func perform(_ token: OutputParser.Token) {
    switch token {
    case .text(let scalar): return buffer.write(scalar)
    case .control(let byte): perform(control: byte)
    case .escape(let intermediate, let final): perform(escape: final, after: intermediate)
    case .unreadable(let cause): buffer.report(cause)
    case .string(let string):
      for command in StringCommand.list(in: string) { perform(command) }
      stringStart = nil
    case .sequence(let sequence, let intermediate):
      perform(sequence, intermediate: intermediate)
      // The rendition may change between a character and its combining mark or its repeat.
      if sequence.final == "m" { return }
    }
    buffer.endCharacter()
  }

  private mutating func perform(_ command: StringCommand) {
    switch command {
    case .setColor(let slot, let color): buffer.changeColors { $0.slots[slot] = color }
    case .resetIndexedColors: buffer.changeColors { $0.resetIndexedColors() }
    case .queryColor(let slot): answer(colorOf: slot)
    case .unsupported(let cause): buffer.scanner.tally.add(cause, at: stringStart ?? buffer.place)
    }
  }

  private mutating func perform(control byte: UInt8) {
    switch byte {
    case 0x08: buffer.move(toColumn: buffer.position.x - 1)
    case 0x09: buffer.tab(1)
    case 0x0a...0x0c:
      if lineFeedReturns || buffer.modes.lineFeedReturns { buffer.move(toColumn: 0) }
      buffer.lineFeed()
    case 0x0d: buffer.move(toColumn: 0)
    case 0x0e: buffer.selectCharacterSet(1)
    case 0x0f: buffer.selectCharacterSet(0)
    default: break
    }
  }

  private mutating func perform(escape final: Unicode.Scalar, after intermediate: Unicode.Scalar?) {
    switch (intermediate, final) {
    case ("(", _): buffer.designateCharacterSet(0, drawsLines: final == "0")
    case (")", _): buffer.designateCharacterSet(1, drawsLines: final == "0")
    case (nil, "7"): buffer.saveCursor()
    case (nil, "8"): buffer.restoreCursor()
    case (nil, "D"): buffer.lineFeed()
    case (nil, "E"):
      buffer.move(toColumn: 0)
      buffer.lineFeed()
    case (nil, "H"): buffer.setTabStop(true)
    case (nil, "M"): buffer.reverseLineFeed()
    case (nil, "c"): buffer.reset()
    // The alignment pattern, and moving the screen by a column.
    case ("#", "8"), (nil, "6"), (nil, "9"): buffer.report(.drawingCommand)
    default: break
    }
  }

  private mutating func perform(_ sequence: ControlSequence, intermediate: Unicode.Scalar?) {
    switch (sequence.marker, intermediate, sequence.final) {
    case (nil, nil, "m"): buffer.selectRendition(sequence.groups)
    case (_, nil, "c"), (nil, nil, "n"), (nil, nil, "t"): answer(sequence)
    case (nil, nil, "h"), (nil, nil, "l"):
      if sequence.parameters.contains(4) { buffer.modes.inserts = sequence.final == "h" }
      if sequence.parameters.contains(20) { buffer.modes.lineFeedReturns = sequence.final == "h" }
    case ("?", nil, "h"), ("?", nil, "l"):
      for case let mode? in sequence.parameters { set(mode, to: sequence.final == "h") }
    // Some programs synchronize their updates only if the terminal says that it can.
    case ("?", "$", "p") where sequence[0] == 2026: reply("[?2026;\(isSynchronizing ? 1 : 2)$y")
    case (nil, "!", "p"): buffer.softReset()
    case (nil, nil, _), ("?", nil, "J"), ("?", nil, "K"): moveOrEdit(sequence)
    // Commands for rectangles and for columns, and restoring a saved rendition.
    case (nil, "$", "r"), (nil, "$", "t"), (nil, "$", "v"), (nil, "$", "x"), (nil, "$", "z"),
      (nil, "$", "{"), (nil, " ", "@"), (nil, " ", "A"), (nil, "'", "}"), (nil, "'", "~"),
      (nil, "#", "}"), (nil, "#", "q"):
      buffer.report(.drawingCommand)
    // Assigning the default colours (DECAC), and restoring a saved palette.
    case (nil, ",", "|"),
      (nil, "#", "Q") where !buffer.colors.slots.isEmpty:
      buffer.report(.paletteCommand)
    default: break
    }
  }

  private mutating func moveOrEdit(_ sequence: ControlSequence) {
    let first = sequence[0] ?? 0
    let count = max(first, 1)
    let column = buffer.position.x
    let row = buffer.position.y
    let region = buffer.region
    switch sequence.final {
    case "A": buffer.moveVertically(by: -count)
    case "B", "e": buffer.moveVertically(by: count)
    case "C", "a": buffer.move(toColumn: column + count)
    case "D": buffer.move(toColumn: column - count)
    case "E", "F":
      buffer.moveVertically(by: sequence.final == "E" ? count : -count)
      buffer.move(toColumn: 0)
    case "G", "`": buffer.move(toColumn: count - 1)
    case "H", "f": buffer.move(toRow: count - 1, column: (sequence[1] ?? 1) - 1)
    case "d": buffer.move(toRow: count - 1, column: column)
    case "I": buffer.tab(count)
    case "Z": buffer.tab(-count)
    case "g" where first == 0: buffer.setTabStop(false)
    case "g" where first == 3: buffer.clearTabStops()
    case "J": buffer.eraseInDisplay(first)
    case "K": buffer.eraseInLine(first)
    case "X": buffer.eraseCells(count)
    case "@": buffer.insertCells(count)
    case "P": buffer.deleteCells(count)
    case "L" where region.contains(row): buffer.scrollDown(row..<region.upperBound, by: count)
    case "M" where region.contains(row): buffer.scrollUp(row..<region.upperBound, by: count)
    case "S": buffer.scrollUp(region, by: count)
    case "T": buffer.scrollDown(region, by: count)
    case "b": buffer.repeatLastCharacter(count)
    case "r": buffer.setRegion(top: count, bottom: sequence[1])
    // With numbers, it sets left and right margins.
    case "s" where first > 1 || (sequence[1] ?? size.width) < size.width:
      buffer.report(.drawingCommand)
    case "s": buffer.saveCursor()
    case "u": buffer.restoreCursor()
    default: break
    }
  }

  private mutating func set(_ mode: Int, to isOn: Bool) {
    switch mode {
    case 1: buffer.modes.hasApplicationCursorKeys = isOn
    case 5: buffer.changeColors { $0.swapsDefaults = isOn }
    case 6: buffer.setOriginMode(isOn)
    case 7: buffer.modes.wraps = isOn
    case 25: buffer.modes.showsCursor = isOn
    case 2026: buffer.modes.isSynchronizing = isOn
    case 47, 1047:
      if mode == 1047, !isOn, buffer.isAlternate { buffer.eraseInDisplay(2) }
      buffer.showAlternateScreen(isOn)
    case 1048: if isOn { buffer.saveCursor() } else { buffer.restoreCursor() }
    case 1049 where isOn != buffer.isAlternate:
      if isOn { buffer.saveCursor() }
      buffer.showAlternateScreen(isOn)
      if isOn { buffer.eraseInDisplay(2) } else { buffer.restoreCursor() }
    default: break
    }
  }

  // MARK: Queries

  // Programs wait for these replies, and some have no timeout.

  /// In bytes. It limits memory use when a program sends queries and never reads the replies.
  private static let replyLimit: Int = 1 << 16

  private mutating func answer(_ query: ControlSequence) {
    switch (query.marker, query.final, query[0] ?? 0) {
    case (nil, "c", 0): reply("[?62;22c")
    case (">", "c", 0): reply("[>1;10;0c")
    case (nil, "n", 5): reply("[0n")
    case (nil, "n", 6):
      reply(
        "[\(buffer.position.y - buffer.addressableRows.lowerBound + 1);\(buffer.position.x + 1)R")
    case (nil, "t", 18): reply("[8;\(size.height);\(size.width)t")
    default: break
    }
  }

  private mutating func answer(colorOf slot: ProgramColors.Slot) {
    guard let palette else { return }
    let own = buffer.colors.slots[slot]
    switch slot {
    case .foreground: reply(own ?? palette.foreground, for: "10")
    case .background:
      if own == nil { wasAskedForBackground = true }
      reply(own ?? palette.background, for: "11")
    case .indexed(let index): reply(own ?? palette[index], for: "4;\(index)")
    }
  }

  private mutating func reply(_ color: Color, for slot: String) {
    let channels = [color.red, color.green, color.blue].map {
      String(0x10000 + Int($0) * 0x101, radix: 16).dropFirst()
    }
    reply("]\(slot);rgb:\(channels.joined(separator: "/"))\u{1b}\\")
  }

  private mutating func reply(_ text: String) {
    if palette != nil, replies.count < Self.replyLimit { replies += [0x1b] + text.utf8 }
  }
}

extension TerminalScheme {
  /// One of the 256 colours. Where the scheme does not define it, xterm's is used.
  subscript(index: UInt8) -> Color {
    ansi?.dropFirst(Int(index)).first ?? Color(xtermIndex: index)
  }
}
