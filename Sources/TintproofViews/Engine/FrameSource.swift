import Tintproof

/// What a terminal runs: events in, frames out.
@MainActor
package protocol FrameSource: AnyObject {
  /// What is known about the terminal. Set it before the first frame, and when it changes.
  var display: Display { get set }

  /// The time since the start. Set it before each event and each frame.
  var time: Duration { get set }

  /// The time at which an animation or timer wants a frame, or `nil` if none does.
  var nextDeadline: Duration? { get }

  /// Whether a view of the last frame follows the pointer while no button is down.
  var wantsPointerMotion: Bool { get }

  /// What the views of the last frame want from the window.
  var window: WindowSettings { get }

  /// What hands the terminal to other programs. Whatever runs this source sets it.
  var lender: (any TerminalLender)? { get set }

  /// Called on any thread, at most once between frames, when a model or task needs a new frame.
  var onInvalidate: @Sendable () -> Void { get set }

  /// Delivers an event, and returns whether a view handled it.
  @discardableResult
  func handle(_ event: Event) -> Bool

  /// Draws the current frame. Inline it is as wide as the window, and from no rows to as many as
  /// the window has.
  func frame() -> Frame

  /// Draws the current frame, and passes it to `show` before it does any work that can wait.
  func withFrame(_ show: (Frame) -> Void)

  /// What the views have asked of the terminal since the last call.
  func takeRequests() -> [TerminalRequest]

  /// Hands each page to `printer` as it is printed, or with `nil` queues it as a request. Pages then
  /// keep their order with other output, and never pile up.
  func printDirectly(with printer: (@MainActor (Frame) -> Void)?)
}

extension FrameSource {
  package var wantsPointerMotion: Bool { false }
  package var window: WindowSettings { WindowSettings() }
  package var lender: (any TerminalLender)? {
    get { nil }
    set {}
  }

  package func withFrame(_ show: (Frame) -> Void) { show(frame()) }
  package func printDirectly(with printer: (@MainActor (Frame) -> Void)?) {}
}

/// Something that a view wants from the terminal, beyond a frame.
package enum TerminalRequest: Sendable {
  case quit
  /// Put text on the clipboard.
  case copy(String)
  /// Write finished rows above the live region, or after a full screen has closed. The frame is no
  /// wider than the window was, and may be taller.
  case print(Frame)

  package var isQuit: Bool {
    if case .quit = self { true } else { false }
  }
}

/// What is known about the terminal that shows the views.
package struct Display: Hashable, Sendable {
  package var size: Size
  /// The depth to draw at. A view may lower it for its subtree, to show how that would look.
  package var depth: ColorDepth
  /// Whether the terminal's own background is light or dark.
  package var appearance: Appearance
  /// The terminal's own colours, if it has reported them.
  package var scheme: TerminalScheme?
  package var supportsUnicode: Bool
  /// How keys arrive, or `nil` if they do not come from a terminal.
  package var keyProtocol: KeyProtocol?
  /// Whether the window has the keyboard focus, as far as the terminal has said.
  package var isWindowFocused: Bool = true

  package init(
    size: Size, depth: ColorDepth = .truecolor, appearance: Appearance = .light,
    supportsUnicode: Bool = true
  ) {
    self.size = size
    self.depth = depth
    self.appearance = appearance
    self.supportsUnicode = supportsUnicode
  }
}
