/// Something that the person at the terminal did.
///
/// A later version may add kinds, so a `switch` over an event needs a `default`.
#if hasAttribute(nonexhaustive)
  @nonexhaustive
#endif
public enum Event: Hashable, Sendable {
  /// A key was pressed.
  case key(Key)
  /// The mouse was used.
  case mouse(Mouse)
  /// Text was pasted. Its line breaks are `\n`.
  case paste(String)

  /// Where the main mouse button went down, if that is what happened.
  public var click: Point? {
    if case .mouse(let mouse) = self, mouse.action == .press { mouse.position } else { nil }
  }
}
