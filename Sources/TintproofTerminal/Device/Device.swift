internal import CNcurses
import TintproofLibc
import TintproofLog

/// Where a presenter writes. A crash redirects it to `/dev/null`, so that no half-drawn frame lands
/// on the shell.
package struct TerminalOutput {
  let descriptor: Descriptor
  /// The same descriptor as a C stream, for ncurses.
  let file: tp_stream

  package func write(_ text: String) { descriptor.write(text) }
}

/// The terminal as a device: its descriptors, its line modes, and taking and restoring it.
@MainActor
final class Device {
  private(set) static var isOpen: Bool = false

  let keyboard: Descriptor
  let output: TerminalOutput
  let strayOutput: StrayOutput?
  let window: Window = Window()
  /// A second copy of standard output, which a crash leaves alone, for the exit sequence.
  private let terminal: Descriptor
  private let asksForModifiedKeys: Bool
  private var strayLines: StrayLineReader = StrayLineReader()
  private var echoedBytes: Int = 0
  private var rawModes: termios = termios()
  private var signalsBeforeLending: [Int32: sigaction] = [:]

  /// Opens the terminal on standard output and installs the signal handlers.
  init(type: TerminalType, isInline: Bool) throws(TerminalError) {
    asksForModifiedKeys = !type.isLinuxConsole
    keyboard = try Self.openKeyboard()
    guard let terminal = Descriptor(copying: STDOUT_FILENO),
      let frames = Descriptor(copying: STDOUT_FILENO), let file = fdopen(frames.number, "w")
    else { throw .cannotStart }
    self.terminal = terminal
    output = TerminalOutput(descriptor: frames, file: file)
    strayOutput = StrayOutput(isWanted: isInline)
    Self.isOpen = true
    Signals.install()
  }

  static func checkAvailability() throws(TerminalError) {
    guard !isOpen else { throw .alreadyRunning }
    guard isatty(STDOUT_FILENO) == 1 else { throw .outputIsNotATerminal }
  }

  /// Standard input may be carrying data, as in `cat theme.json | tintproof -`.
  private static func openKeyboard() throws(TerminalError) -> Descriptor {
    if Terminal.canWait(on: STDIN_FILENO), let input = Descriptor(copying: STDIN_FILENO) {
      return input
    }
    guard let number = Terminal.openDevice() else { throw .noKeyboard }
    return Descriptor(number)
  }

  /// Takes the terminal from the shell.
  func enter(for presenter: any Presenter, anchor: RegionAnchor?) {
    waitForForeground()
    var modes = termios()
    tcgetattr(keyboard.number, &modes)
    let exitSequence = [
      asksForModifiedKeys ? Sequences.modifiedKeysOff : "", Sequences.reportsOff, Sequences.plain,
      Sequences.wrapOn, presenter.exitSequence,
      Sequences.cursor(isVisible: true), Sequences.endFrame,
    ]
    Restoration(
      terminal: terminal, frameOutput: output.descriptor, keyboard: keyboard, modes: modes,
      exitSequence: Array(exitSequence.joined().utf8), strayOutput: strayOutput, window: window,
      anchor: anchor
    ).schedule()
    rawModes = modes
    cfmakeraw(&rawModes)
    strayOutput?.redirect()
    strayLines = StrayLineReader()
    let bytesInWholeLines = tp_waiting_bytes(keyboard.number)
    applyRawModes()
    let wasEchoing = modes.c_lflag & tcflag_t(ECHO) != 0
    echoedBytes = wasEchoing ? Int(tp_waiting_bytes(keyboard.number) - bytesInWholeLines) : 0
    let enterSequence = [
      presenter.enterSequence, Sequences.cursor(isVisible: false), Sequences.reportsOn,
      // An old terminal may take the request for keys as one for bold or underlined text.
      asksForModifiedKeys ? Sequences.modifiedKeysOn + Sequences.plain : "",
    ]
    output.write(enterSequence.joined())
  }

  func queryKeyProtocol() {
    if asksForModifiedKeys { output.write(Sequences.keyProtocolQuery + Sequences.plain) }
  }

  /// How many of the bytes that were waiting when the terminal was taken had been echoed on the
  /// cursor's row.
  func takeEchoedBytes() -> Int {
    defer { echoedBytes = 0 }
    return echoedBytes
  }

  var hasWaitingInput: Bool { tp_waiting_bytes(keyboard.number) > 0 }

  /// False if a shell has had the terminal, because the job was stopped by a signal that cannot be
  /// caught.
  var hasRawModes: Bool {
    var modes = termios()
    return tcgetattr(keyboard.number, &modes) != 0 || modes.c_lflag == rawModes.c_lflag
  }

  /// Turns on raw mode: every key, including Ctrl-C, arrives at once and is not echoed.
  func applyRawModes() {
    Signals.unblocking(SIGTTOU) { tcsetattr(keyboard.number, TCSANOW, &rawModes) }
  }

  /// Copies what has been printed to the live console, if the app has one.
  func forwardStrayOutput() {
    guard Log.shared.hasConsole, let strayOutput else { return }
    for line in strayLines.take(from: strayOutput) { Log.shared.showInConsole(printed: line) }
  }

  /// Restores the terminal to the state that it was in.
  func leave() {
    tp_flush_standard_output()
    Restoration.perform(isExiting: false)
  }

  /// Prepares for a child after ``leave()``, and returns the child's standard streams.
  func lend(capturingOutput: Bool) -> [Int32] {
    var modes = termios()
    tcgetattr(keyboard.number, &modes)
    // This also undoes the line modes of a child that crashes.
    Restoration(
      terminal: terminal, frameOutput: output.descriptor, keyboard: keyboard, modes: modes,
      exitSequence: [], strayOutput: strayOutput
    ).schedule()
    if capturingOutput { strayOutput?.redirect() }
    signalsBeforeLending = Signals.leaveKeysToChild()
    return [keyboard.number, terminal.number, terminal.number]
  }

  /// Undoes ``lend(capturingOutput:)``.
  func takeBack() {
    // A shell that was killed has not given back the foreground, and nobody else will.
    let foreground = tcgetpgrp(keyboard.number)
    if foreground > 0, kill(-foreground, 0) != 0, errno == ESRCH {
      let handler = signal(SIGTTOU, SIG_IGN)
      tcsetpgrp(keyboard.number, getpgrp())
      signal(SIGTTOU, handler)
    }
    waitForForeground()
    Signals.restore(signalsBeforeLending)
    leave()
  }

  /// In the background this stops the job until `fg`, so the shell keeps its terminal.
  private func waitForForeground() {
    Signals.unblocking(SIGTTOU) { while tcdrain(keyboard.number) != 0, errno == EINTR {} }
  }

  func shutDown() {
    leave()
    Signals.uninstall()
    strayOutput?.discard()
    fclose(output.file)
    close(keyboard.number)
    close(terminal.number)
    Self.isOpen = false
  }
}
