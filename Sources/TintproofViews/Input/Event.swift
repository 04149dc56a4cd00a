/// Input from the user.
///
/// A later version may add kinds, so a `switch` over an event needs a `default`.
#if hasAttribute(nonexhaustive)
  @nonexhaustive
#endif
public enum Event: Hashable, Sendable {
  /// A key was pressed.
  case key(Key)
  /// The mouse was clicked, dragged or scrolled.
  case mouse(Mouse)
  /// Text was pasted. Its line breaks are `\n`.
  case paste(String)

  /// Where the main mouse button went down, if that is what happened.
  public var click: Point? {
    if case .mouse(let mouse) = self, mouse.action == .press { mouse.position } else { nil }
  }

  /// An event handler that runs `action` on a click, and handles nothing else.
  static func handler(forClick action: @escaping @MainActor () -> Void)
    -> @MainActor (Event) -> Bool
  {
    { event in
      guard event.click != nil else { return false }
      action()
      return true
    }
  }
}

/// A mouse event.
public struct Mouse: Hashable, Sendable {
  /// What was done.
  public var action: Action
  /// The cell under the pointer, in the coordinates of the view that gets the event.
  public var position: Point
  /// The modifiers held.
  public var modifiers: Key.Modifiers

  /// What a button, the wheel or the pointer did.
  ///
  /// ``View/onEvent(_:)`` gets the main button and the vertical wheel. The other actions reach only
  /// the views that name them in ``View/onMouse(_:perform:)``.
  public struct Action: Hashable, Sendable, CustomStringConvertible {
    /// The name, such as `press`.
    public let description: String

    /// The main button went down.
    public static let press: Action = Action(description: "press")
    /// The pointer moved while the button was down.
    public static let drag: Action = Action(description: "drag")
    /// The button came up.
    public static let release: Action = Action(description: "release")
    /// The wheel turned up by one notch.
    public static let scrollUp: Action = Action(description: "scrollUp")
    /// The wheel turned down by one notch.
    public static let scrollDown: Action = Action(description: "scrollDown")
    /// The wheel turned left by one notch.
    public static let scrollLeft: Action = Action(description: "scrollLeft")
    /// The wheel turned right by one notch.
    public static let scrollRight: Action = Action(description: "scrollRight")
    /// The right button went down.
    public static let rightClick: Action = Action(description: "rightClick")
    /// The main button went down on one cell twice in half a second. It follows the second `press`.
    public static let doubleClick: Action = Action(description: "doubleClick")
    /// The pointer moved with no button down.
    public static let move: Action = Action(description: "move")

    /// Whether it reaches only the views that ask for it.
    package var isOptIn: Bool { !Self.standard.contains(self) }

    private static let standard: [Action] = [.press, .drag, .release, .scrollUp, .scrollDown]
  }

  /// Creates a mouse event.
  public init(_ action: Action, at position: Point, modifiers: Key.Modifiers = []) {
    self.action = action
    self.position = position
    self.modifiers = modifiers
  }
}
