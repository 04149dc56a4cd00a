/// A use of the mouse.
public struct Mouse: Hashable, Sendable {
  /// What was done.
  public var action: Action
  /// The cell under the pointer, in the coordinates of the view that gets the event.
  public var position: Point
  /// The modifiers held.
  public var modifiers: Key.Modifiers

  /// What the main button or the wheel did.
  public struct Action: Hashable, Sendable, CustomStringConvertible {
    /// The name, such as `press`.
    public let description: String

    /// The button went down.
    public static let press: Action = Action(description: "press")
    /// The pointer moved while the button was down.
    public static let drag: Action = Action(description: "drag")
    /// The button came up.
    public static let release: Action = Action(description: "release")
    /// The wheel turned up by one notch.
    public static let scrollUp: Action = Action(description: "scrollUp")
    /// The wheel turned down by one notch.
    public static let scrollDown: Action = Action(description: "scrollDown")
  }

  /// Creates a use of the mouse.
  public init(_ action: Action, at position: Point, modifiers: Key.Modifiers = []) {
    self.action = action
    self.position = position
    self.modifiers = modifiers
  }
}
