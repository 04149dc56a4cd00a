import Tintproof
import TintproofSystem
import TintproofViews

/// The part of a session that only an inline app needs. Such an app is often one of several in a
/// row, so it must start at once and leave alone the keys that are meant for the next.
@MainActor
final class InlineRun {
  /// Long enough for a terminal on this machine. A later reply still counts, and causes a redraw.
  private static let replyTimeoutAtStart: Duration = .milliseconds(10)
  private static let unusedKeyLimit: Int = 4096

  let presenter: InlinePresenter
  /// Becomes readable when the program prints.
  let printNotifier: WriteNotifier?
  private let device: Device
  private let input: InputReader
  private var backlog: Backlog?
  private var hasAsked: Bool = false
  private var detectDepth: (() -> DetectedDepth)?
  private var unusedKeys: [Event] = []

  init(presenter: InlinePresenter, device: Device, input: InputReader) {
    self.presenter = presenter
    self.device = device
    self.input = input
    printNotifier = device.strayOutput?.makeNotifier()
    input.resume(replies: InlineMemory.shared.replies, typeahead: InlineMemory.shared.typeahead)
  }

  // MARK: Starting and ending

  /// Call it as soon as the terminal has been taken, and ``open()`` when the presenter is ready.
  func begin() {
    hasAsked = false
    backlog = device.strayOutput.map(Backlog.init)
    _ = input.takeCursorColumn()
    guard mayAsk else { return }
    hasAsked = true
    device.queryKeyProtocol()
    input.queryCursor(rowInRegion: 0, andColors: true)
  }

  func open() {
    input.waitForReplies(timeout: Self.replyTimeoutAtStart)
    presenter.open(input: input, backlog: backlog, echoed: device.takeEchoedBytes())
  }

  func askIfNoKeysWait() {
    guard !hasAsked, mayAsk else { return }
    hasAsked = true
    device.queryKeyProtocol()
    input.queryColors()
  }

  /// Erases the region, and waits for replies that would otherwise be typed into the shell.
  func close(timeout: Duration) {
    presenter.stop()
    input.waitForReplies(timeout: timeout)
    InlineMemory.shared.isSilent =
      !input.replies.hasAnswered && (hasAsked || InlineMemory.shared.isSilent)
  }

  /// Leaves what has been learnt and what has been typed for the next run.
  func remember() {
    while let event = input.nextEvent() { keepForNextRun(event) }
    InlineMemory.shared.replies = input.replies
    InlineMemory.shared.typeahead = unusedKeys
  }

  /// A reply queues behind the keys that are waiting. Reading it would take them all, even those
  /// that are meant for the next program.
  private var mayAsk: Bool { !InlineMemory.shared.isSilent && !device.hasWaitingInput }

  // MARK: Depth

  /// The depth, as far as it can be told without running tmux.
  func guessDepth(of terminal: Terminal, entry: TerminfoEntry?) -> DetectedDepth {
    guard terminal.environment["TMUX"] != nil else { return terminal.detectDepth(entry: entry) }
    if let known = InlineMemory.shared.depth { return known }
    detectDepth = { terminal.detectDepth(entry: entry) }
    return terminal.detectDepth(entry: entry, asksTmux: false)
  }

  func detectDepthIfGuessed() -> ColorDepth? {
    guard let detected = detectDepth.take()?() else { return nil }
    InlineMemory.shared.depth = detected
    return detected.depth
  }

  // MARK: Output and keys

  /// How often to look for printed output, where the system does not give notice of it.
  var pollInterval: Duration? { printNotifier == nil && backlog != nil ? .milliseconds(100) : nil }

  func hasNewOutput() -> Bool {
    printNotifier?.clear()
    return backlog?.hasGrown == true
  }

  /// Keeps a key that no view has used. Typed during a spinner, it is meant for the next question.
  func keepForNextRun(_ event: Event) {
    if case .mouse = event { return }
    if unusedKeys.count < Self.unusedKeyLimit { unusedKeys.append(event) }
  }

  /// Forgets the keys so far, because this app takes keys and they were meant for it.
  func dropUnusedKeys() {
    unusedKeys.removeAll()
  }
}
