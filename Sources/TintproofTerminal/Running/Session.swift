import Tintproof
import TintproofLibc
import TintproofLog
import TintproofRender
import TintproofSystem
import TintproofViews

/// The terminal, from when the program takes it over until it is restored.
@MainActor
final class Session {
  /// Long enough for most connections. A later reply still counts, and causes a redraw.
  private static let replyTimeoutAtStart: Duration = .milliseconds(100)
  /// A reply that arrived after the program left would be typed into the shell.
  private static let replyTimeoutAtExit: Duration = .seconds(1)
  private static let logger: Logger = Logger(category: "terminal")

  let input: InputReader
  /// The extra work of a run that shares the screen with other output.
  let inline: InlineRun?
  private let device: Device
  private let terminal: Terminal
  private var presenter: any Presenter
  private var measured: Display
  /// What a full-screen app has printed, which waits until it has ended.
  private var heldOutput: [UInt8] = []
  private var reportsMotion: Bool = false
  private var window: WindowSettings = WindowSettings()

  init(
    terminal: Terminal, depth requested: ColorDepth?,
    makePresenter: (TerminalType) -> any Presenter
  ) throws(TerminalError) {
    try Device.checkAvailability()
    let type = try TerminalType(name: terminal.environment["TERM"])
    self.terminal = terminal
    let presenter = makePresenter(type)
    self.presenter = presenter
    let inlinePresenter = presenter as? InlinePresenter
    let device = try Device(type: type, isInline: inlinePresenter != nil)
    self.device = device
    device.enter(for: presenter, anchor: inlinePresenter?.anchor)
    let input = InputReader(
      keyboard: device.keyboard, output: device.output.descriptor,
      assuming: terminal.assumedAppearance)
    self.input = input
    let inline = inlinePresenter.map { InlineRun(presenter: $0, device: device, input: input) }
    self.inline = inline
    // Ask first, so that the reply travels while the rest is set up.
    Self.ask(device, input: input, inline: inline)
    let detected =
      requested.map { DetectedDepth($0, because: "the program asked for it") }
      ?? inline?.guessDepth(of: terminal, entry: type.installedEntry)
      ?? terminal.detectDepth(entry: type.installedEntry)
    measured = Display(
      size: terminal.frameSize(of: device.output), depth: detected.depth,
      supportsUnicode: terminal.supportsUnicode)
    if measured.supportsUnicode { CharacterLocale.useUTF8() }
    self.presenter.start(on: device.output, display: measured)
    // A presenter may have changed the line modes, as ncurses does.
    device.applyRawModes()
    if let inline { inline.open() } else { input.waitForReplies(timeout: Self.replyTimeoutAtStart) }
    logDetection(of: type, reason: detected.reason)
  }

  var keyboard: Descriptor { device.keyboard }

  var display: Display {
    var display = measured
    display.appearance = input.replies.appearance
    display.scheme = input.replies.scheme
    display.keyProtocol = input.replies.keyProtocol
    display.isWindowFocused = input.isWindowFocused
    return display
  }

  /// Draws a frame. Stray output is forwarded first, so that a log console in it is up to date.
  func showFrame(of source: any FrameSource) {
    if inline == nil { device.forwardStrayOutput() }
    source.withFrame { frame in
      presenter.show(frame)
      // The terminal is often woken on this core. Let it draw before the old views are freed.
      sched_yield()
    }
  }

  func print(_ frame: Frame) {
    if let inline { inline.presenter.print(frame) } else { heldOutput += frame.ansiBytes }
  }

  /// Does what was left until after the first frame and the keys that were typed ahead.
  func finishStarting() {
    guard let inline else { return }
    inline.askIfNoKeysWait()
    if let depth = inline.detectDepthIfGuessed() { measured.depth = depth }
  }

  /// Starts or stops the terminal's reports of the pointer's movement.
  func setReportsMotion(_ isOn: Bool) {
    guard isOn != reportsMotion else { return }
    reportsMotion = isOn
    device.output.write(presenter.motionSequence(isOn: isOn))
  }

  func setWindow(_ settings: WindowSettings) {
    guard settings != window else { return }
    device.window.change(from: window, to: settings, on: device.output)
    if settings.reportsFocus != window.reportsFocus {
      input.assumeWindowFocus()
      // Some terminals report the focus at once. With a query behind that report, the program
      // waits for it before leaving, and it is not typed into the shell.
      if settings.reportsFocus { input.queryColors() }
    }
    window = settings
  }

  func copy(_ text: String) {
    device.output.write(Sequences.copy(text))
  }

  /// Reads the size again and resets the modes, and makes the next frame a full redraw.
  func refresh() {
    let wasTaken = !device.hasRawModes
    device.applyRawModes()
    measure()
    if wasTaken { inline?.open() }
    presenter.invalidate()
  }

  /// Gives the shell its terminal, and returns when the job is in the foreground again.
  func suspend() {
    leave()
    Signals.stopJob()
    comeBack()
  }

  /// Leaves the terminal to a child until ``takeBack()``, and returns the child's standard streams.
  func lend(capturingOutput: Bool) -> [Int32] {
    leave()
    return device.lend(capturingOutput: capturingOutput)
  }

  func takeBack() {
    device.takeBack()
    comeBack()
  }

  private func leave() {
    if let inline {
      inline.close(timeout: Self.replyTimeoutAtExit)
    } else {
      input.waitForReplies(timeout: Self.replyTimeoutAtExit)
      device.forwardStrayOutput()
    }
    device.leave()
    reportsMotion = false
    window = WindowSettings()
  }

  private func comeBack() {
    device.enter(for: presenter, anchor: inline?.presenter.anchor)
    Self.ask(device, input: input, inline: inline)
    measure()
    inline?.open()
    presenter.invalidate()
  }

  private func measure() {
    measured.size = terminal.frameSize(of: device.output)
    inline?.presenter.windowChanged(to: measured.size)
  }

  private static func ask(_ device: Device, input: InputReader, inline: InlineRun?) {
    if let inline { return inline.begin() }
    device.queryKeyProtocol()
    input.queryColors()
  }

  func end() {
    if let inline {
      inline.close(timeout: Self.replyTimeoutAtExit)
      inline.remember()
    } else {
      input.waitForReplies(timeout: Self.replyTimeoutAtExit)
      presenter.stop()
    }
    device.shutDown()
    try? Stream.standardOutput.writeAll(heldOutput)
  }

  func logBackground() {
    Self.logger.debug(
      "background",
      metadata: [
        "appearance": .public(input.replies.appearance.rawValue),
        "color": .public(input.replies.scheme.map { "\($0.background)" } ?? "not told"),
      ])
  }

  private func logDetection(of type: TerminalType, reason: String) {
    Self.logger.debug(
      "detected",
      metadata: [
        "term": .public(type.name), "depth": .public(measured.depth.rawValue),
        "reason": .public(reason),
        "size": .public("\(measured.size.width)x\(measured.size.height)"),
        "unicode": .public(measured.supportsUnicode),
        "keys": .public(input.replies.keyProtocol.rawValue),
      ])
  }
}

extension Terminal {
  fileprivate func frameSize(of output: TerminalOutput) -> Size {
    size(of: output.descriptor.number).clamped(to: Frame.sizeLimit)
  }
}
