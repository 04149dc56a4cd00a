/// A control as it was last drawn, for tests and assistive tools.
public struct DrawnControl: Hashable, Sendable {
  /// The name given with ``View/identifier(_:)``, or else the label.
  public let identifier: String
  /// What kind of control it is.
  public let role: Control.Role
  /// What it is called.
  public let label: String
  /// What it holds.
  public let value: String
  /// The part of it that is in sight, in screen coordinates.
  public let frame: Rect
  /// Whether it takes input now. Behind a dialog it does not.
  public let isEnabled: Bool
  /// Whether it has the focus.
  public let isFocused: Bool
}

extension Screen {
  /// The controls of the last frame, in drawing order.
  package var controls: [DrawnControl] {
    responders.all.compactMap { responder in
      responder.control.map {
        DrawnControl(
          identifier: $0.identifier ?? $0.label, role: $0.role, label: $0.label, value: $0.value,
          frame: responder.visibleFrame,
          isEnabled: $0.isEnabled && responder.layer == responders.activeLayer,
          isFocused: responder.isFocusable && responder.id == focus.current)
      }
    }
  }
}
