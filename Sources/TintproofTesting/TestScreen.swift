import Tintproof
import TintproofRender
import TintproofViews

/// Runs a view with no terminal, for tests. Its clock moves only when the test advances it.
///
/// ```swift
/// let screen = TestScreen(Text("Ready"))
/// screen.press(.tab, .enter)
/// print(screen.text.contains("Ready"))
/// ```
///
/// Nothing here depends on a test framework: checks return values or throw, so they work in both
/// Swift Testing and XCTest.
@MainActor
public final class TestScreen {
  /// What takes the place of the editor and of other programs.
  public let handOff: HandOffStandIn = HandOffStandIn()

  private let host: ViewHost
  private var requests: [TerminalRequest] = []

  /// Shows `view` on a screen of `size`.
  public init(
    _ view: some View, size: Size = Size(width: 80, height: 24), store: ThemeStore = ThemeStore(),
    options: ViewOptions = ViewOptions()
  ) {
    host = ViewHost(view, size: size, store: store, options: options)
    host.lender = handOff
    _ = host.frame()
  }

  /// Shows `view` in `theme`. An unreadable one is drawn too, for ``assertReadable()`` to catch.
  ///
  /// An app's `makeStore()` is never called in a test, since it reads the person's settings.
  public convenience init(
    _ view: some View, theme: Theme, appearance: Appearance = .light,
    size: Size = Size(width: 80, height: 24), options: ViewOptions = ViewOptions()
  ) {
    self.init(view, size: size, store: .showing(theme, appearance), options: options)
  }

  isolated deinit { host.close() }

  // MARK: Reading the screen

  /// The screen as it is now.
  public var frame: Frame { host.frame() }

  /// The text on the screen, without spaces at the ends of lines.
  public var text: String { frame.text }

  /// The store that the theme comes from.
  public var store: ThemeStore { host.store }

  /// Every control, in drawing order.
  public var controls: [DrawnControl] {
    _ = host.frame()
    return host.controls
  }

  /// The control that has the focus.
  public var focused: DrawnControl? { controls.first(where: \.isFocused) }

  /// The control with this identifier, or else this label. One in a dialog comes before one behind it.
  ///
  /// - Throws: A failure that lists the controls that there are.
  public func control(_ identifier: String) throws(TestFailure) -> DrawnControl {
    let controls = controls
    let matches =
      controls.filter { $0.identifier == identifier } + controls.filter { $0.label == identifier }
    if let match = matches.first(where: \.isEnabled) ?? matches.first { return match }
    let known = controls.map { "\"\($0.identifier)\" (\($0.role))" }.joined(separator: ", ")
    throw TestFailure("There is no control \"\(identifier)\". The screen has: \(known)\n\(text)")
  }

  /// Whether an animation or a timer is waiting for the clock.
  public var isAnimating: Bool {
    _ = host.frame()
    return host.nextDeadline != nil
  }

  /// Whether a terminal would be asked to report the pointer's movement, as it is for `onHover`.
  public var tracksPointer: Bool {
    _ = host.frame()
    return host.wantsPointerMotion
  }

  /// The title that the view gives the window.
  public var windowTitle: String? {
    _ = host.frame()
    return host.window.title
  }

  /// Whether the view has asked to quit.
  public var hasQuit: Bool { allRequests.contains(where: \.isQuit) }

  /// What the view last copied.
  public var clipboard: String? {
    for case .copy(let text) in allRequests.reversed() { return text }
    return nil
  }

  private var allRequests: [TerminalRequest] {
    requests += host.takeRequests()
    return requests
  }

  // MARK: Sending input

  /// Delivers any event, and returns whether a view used it.
  @discardableResult
  public func send(_ event: Event) -> Bool {
    defer { _ = host.frame() }
    return host.handle(event)
  }

  /// Presses keys, one after another.
  public func press(_ keys: Key...) {
    for key in keys { send(.key(key)) }
  }

  /// Types text, one character at a time. `\n` is Enter and `\t` is Tab.
  public func type(_ text: String) {
    for character in text { press(Key(typing: character)) }
  }

  /// Pastes text.
  public func paste(_ text: String) { send(.paste(text)) }

  /// Clicks a cell.
  public func click(at point: Point) {
    send(.mouse(Mouse(.press, at: point)))
    send(.mouse(Mouse(.release, at: point)))
  }

  /// Clicks the middle of a control.
  public func click(_ identifier: String) throws(TestFailure) {
    click(at: try middle(of: identifier))
  }

  /// Clicks a cell twice, with no time between the clicks.
  public func doubleClick(at point: Point) {
    click(at: point)
    click(at: point)
  }

  /// Clicks the middle of a control twice.
  public func doubleClick(_ identifier: String) throws(TestFailure) {
    doubleClick(at: try middle(of: identifier))
  }

  /// Clicks a cell with the right button.
  public func rightClick(at point: Point) { send(.mouse(Mouse(.rightClick, at: point))) }

  /// Clicks the middle of a control with the right button.
  public func rightClick(_ identifier: String) throws(TestFailure) {
    rightClick(at: try middle(of: identifier))
  }

  /// Moves the pointer to a cell.
  public func hover(at point: Point) { send(.mouse(Mouse(.move, at: point))) }

  /// Moves the pointer to the middle of a control.
  public func hover(_ identifier: String) throws(TestFailure) {
    hover(at: try middle(of: identifier))
  }

  /// Turns the wheel over a cell, by a number of notches to the `right` and `down`. A negative
  /// number turns it left or up.
  public func scroll(right: Int = 0, down: Int = 0, at point: Point) {
    let sideways = Mouse(right < 0 ? .scrollLeft : .scrollRight, at: point)
    let vertical = Mouse(down < 0 ? .scrollUp : .scrollDown, at: point)
    for _ in 0..<right.magnitude { send(.mouse(sideways)) }
    for _ in 0..<down.magnitude { send(.mouse(vertical)) }
  }

  private func middle(of identifier: String) throws(TestFailure) -> Point {
    let area = try control(identifier).frame
    guard !area.isEmpty else { throw TestFailure("\"\(identifier)\" is out of sight.\n\(text)") }
    return Point(x: area.x + area.width / 2, y: area.y + area.height / 2)
  }

  /// Presses Tab until a control has the focus.
  public func focus(_ identifier: String) throws(TestFailure) {
    for _ in controls {
      if try control(identifier).isFocused { return }
      press(.tab)
    }
    throw TestFailure("Tab does not reach \"\(identifier)\".\n\(text)")
  }

  /// Changes the size of the window.
  public func resize(to size: Size) {
    host.display.size = size
  }

  /// Takes the keyboard focus from the window, or gives it back.
  public func setWindowFocus(_ isFocused: Bool) {
    host.display.isWindowFocused = isFocused
    _ = host.frame()
  }

  /// Moves the clock on, and draws each frame that is due in that time.
  public func advance(by duration: Duration) {
    let end = host.time + duration
    _ = host.frame()
    while let deadline = host.nextDeadline, deadline <= end {
      host.time = deadline
      _ = host.frame()
    }
    host.time = end
  }

  /// Lets async work run until `condition` holds. This waits in real time.
  ///
  /// - Throws: A failure that shows the screen, once `timeout` has passed.
  public func wait(timeout: Duration = .seconds(30), until condition: () -> Bool) async throws {
    let isMet = try await poll(timeout: timeout) {
      _ = host.frame()
      return condition()
    }
    if !isMet { throw TestFailure("The condition did not hold within \(timeout).\n\(text)") }
  }
}
