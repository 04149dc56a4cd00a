import Tintproof
import TintproofSystem
import TintproofViews

/// The terminal, from when it is taken until it is given back.
@MainActor
final class Session {
  /// Long enough for most links. A later answer still counts, and redraws if need be.
  private static let waitBeforeDrawing: Duration = .milliseconds(100)
  /// An answer that came after leaving would be typed into the shell.
  private static let waitBeforeLeaving: Duration = .seconds(1)

  let device: Device
  var input: InputReader
  var screen: Screen
  private let terminal: Terminal
  private let curses: Curses
  private var measured: Display

  init(terminal: Terminal, depth wanted: ColorDepth?) throws(TerminalError) {
    try Device.checkAvailability()
    guard let name = terminal.environment["TERM"] else { throw .unsupported(name: nil) }
    let installed = TerminfoEntry(installedAs: name)
    let entry = installed ?? .common
    guard entry.isANSI, name != "dumb" else { throw .unsupported(name: name) }

    self.terminal = terminal
    device = try Device(entry: entry)
    device.enter()
    // The answer travels while the rest is set up.
    input = InputReader(
      keyboard: device.keyboard, output: device.canvas, assuming: terminal.assumedAppearance)
    input.askForColors()
    let detected =
      wanted.map { DetectedDepth($0, because: "the program asked for it") }
      ?? terminal.detectDepth(entry: installed)
    measured = Display(
      size: terminal.size(of: device.canvas.number).clamped(to: Frame.sizeLimit),
      depth: detected.depth,
      supportsUnicode: terminal.supportsUnicode)
    if measured.supportsUnicode { CharacterLocale.useUTF8() }
    do {
      curses = try Curses(
        output: device.stream,
        entry: entry.derived(hasColor: measured.depth != .mono),
        installedName: installed == nil ? "xterm-256color" : name, size: measured.size)
    } catch {
      input.awaitAnswers(within: Self.waitBeforeLeaving)
      device.shutDown()
      throw error
    }
    device.applyRawModes()
    if !curses.isDerived, measured.depth == .truecolor || measured.depth == .indexed {
      measured.depth = curses.colorCount == 256 ? .indexed : .basic
    }
    screen = Screen(
      curses: curses, output: device.canvas, supportsUnicode: measured.supportsUnicode)
    input.awaitAnswers(within: Self.waitBeforeDrawing)
    TerminalLog.opened(name: name, display: measured, reason: detected.reason)
  }

  var display: Display {
    var display = measured
    (display.appearance, display.scheme) = (input.appearance, input.scheme)
    return display
  }

  /// Assumes nothing about the terminal's size, modes or content.
  func refresh() {
    device.applyRawModes()
    measured.size = terminal.size(of: device.canvas.number).clamped(to: Frame.sizeLimit)
    screen.invalidate()
  }

  /// Gives the shell its terminal, and returns when the job is in the foreground again.
  func suspend() {
    input.awaitAnswers(within: Self.waitBeforeLeaving)
    device.forwardStrayOutput()
    device.leave()
    Signals.stopJob()
    device.enter()
    input.askForColors()
    refresh()
  }

  func end() {
    input.awaitAnswers(within: Self.waitBeforeLeaving)
    curses.end()
    device.shutDown()
  }
}
