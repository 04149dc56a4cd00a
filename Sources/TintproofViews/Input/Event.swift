/// Something that the person at the terminal did.
public enum Event: Hashable, Sendable {
  /// A key was pressed.
  case key(Key)
  /// The mouse was used.
  case mouse(Mouse)
  /// Text was pasted. Its line breaks are `\n`.
  case paste(String)
}

/// A use of the mouse.
public struct Mouse: Hashable, Sendable {
  /// What was done.
  public var action: Action
  /// The cell under the pointer, in the coordinates of the view that gets the event.
  public var position: Point
  /// The modifiers held.
  public var modifiers: Key.Modifiers

  /// What the main button or the wheel did.
  public enum Action: Hashable, Sendable {
    /// The button went down, moved while down, or came up.
    case press, drag, release
    /// The wheel turned by one notch.
    case scrollUp, scrollDown
  }

  /// Creates a use of the mouse.
  public init(_ action: Action, at position: Point, modifiers: Key.Modifiers = []) {
    self.action = action
    self.position = position
    self.modifiers = modifiers
  }
}
