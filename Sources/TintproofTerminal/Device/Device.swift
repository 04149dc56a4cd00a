internal import CNcurses
import TintproofLibc
import TintproofLog

/// The terminal as a device: its descriptors, its line modes and its alternate screen.
@MainActor
final class Device {
  typealias Stream = UnsafeMutablePointer<FILE>

  private static var isOpen: Bool = false

  let keyboard: Descriptor
  /// What frames are written to.
  let canvas: Descriptor
  /// The canvas, as ncurses takes it.
  let stream: Stream
  private let terminal: Descriptor
  private let entry: TerminfoEntry
  private let strayOutput: StrayOutput?
  private var strayLines: StrayLines = StrayLines()
  private var rawModes: termios = termios()

  /// Opens the terminal on standard output and installs the signal handlers.
  init(entry: TerminfoEntry) throws(TerminalError) {
    keyboard = try Self.openKeyboard()
    guard let terminal = Descriptor(copying: STDOUT_FILENO),
      let canvas = Descriptor(copying: STDOUT_FILENO), let stream = fdopen(canvas.number, "w")
    else { throw .cannotStart }
    (self.terminal, self.canvas, self.stream, self.entry) = (terminal, canvas, stream, entry)
    strayOutput = StrayOutput()
    Self.isOpen = true
    Signals.install()
  }

  static func checkAvailability() throws(TerminalError) {
    guard !isOpen else { throw .alreadyRunning }
    guard isatty(STDOUT_FILENO) == 1 else { throw .outputIsNotATerminal }
  }

  /// Standard input may be carrying data, as in `cat theme.json | tintproof -`.
  private static func openKeyboard() throws(TerminalError) -> Descriptor {
    if isatty(STDIN_FILENO) == 1, let input = Descriptor(copying: STDIN_FILENO) { return input }
    let number = open("/dev/tty", O_RDWR | O_CLOEXEC)
    guard number >= 0 else { throw .noKeyboard }
    return Descriptor(number)
  }

  /// Takes the terminal from the shell.
  func enter() {
    // In the background this stops the job until `fg`, so the shell keeps its terminal.
    Signals.unblocking(SIGTTOU) { while tcdrain(keyboard.number) != 0, errno == EINTR {} }
    var modes = termios()
    tcgetattr(keyboard.number, &modes)
    let farewell = [
      Sequences.reportsOff, Sequences.plain, Sequences.wrapOn, Sequences.scrollAll,
      entry.strings["rmcup"] ?? Sequences.clear, Sequences.cursor(isVisible: true),
      Sequences.endFrame,
    ]
    Restoration(
      terminal: terminal, canvas: canvas, keyboard: keyboard, modes: modes,
      farewell: Array(farewell.joined().utf8), strayOutput: strayOutput
    ).schedule()
    rawModes = modes
    cfmakeraw(&rawModes)
    strayOutput?.divert()
    strayLines = StrayLines()
    applyRawModes()
    canvas.write(
      entry.strings["smcup", default: ""] + Sequences.cursor(isVisible: false) + Sequences.reportsOn
    )
  }

  /// Has every key, Ctrl-C included, arrive at once and without echo.
  func applyRawModes() {
    Signals.unblocking(SIGTTOU) { tcsetattr(keyboard.number, TCSANOW, &rawModes) }
  }

  /// Copies what has been printed to the live console, if the app has one.
  func forwardStrayOutput() {
    guard Log.shared.hasConsole, let strayOutput else { return }
    for line in strayLines.take(from: strayOutput) { Log.shared.showInConsole(printed: line) }
  }

  /// Gives the terminal back as it was found.
  func leave() {
    tp_flush_standard_output()
    Restoration.perform(isDying: false)
  }

  func shutDown() {
    leave()
    Signals.uninstall()
    strayOutput?.discard()
    fclose(stream)
    close(keyboard.number)
    close(terminal.number)
    Self.isOpen = false
  }
}
