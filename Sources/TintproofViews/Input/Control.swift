/// Describes a control to the focus system, to tests and to assistive tools.
public struct Control: Hashable, Sendable {
  /// What kind of control it is.
  public var role: Role
  /// Its name, as a user sees it.
  public var label: String
  /// Its current value, as text.
  public var value: String

  var identifier: String?
  var isEnabled: Bool = true

  /// Describes a control.
  public init(_ role: Role, label: String, value: String = "") {
    self.role = role
    self.label = label
    self.value = value
  }

  /// A kind of control.
  public struct Role: Hashable, Sendable, CustomStringConvertible {
    /// The role's name.
    public let description: String
    /// Whether Tab stops on it.
    public let takesFocus: Bool
    /// Whether printable keys are typed into it, which hides their bindings from the hints.
    public let takesText: Bool

    /// Creates a role of your own.
    public init(_ name: String, takesFocus: Bool = true, takesText: Bool = false) {
      description = name
      self.takesFocus = takesFocus
      self.takesText = takesText
    }

    /// Static text.
    public static let text: Role = Role("text", takesFocus: false)
    /// A state or a message, such as a badge or a banner.
    public static let status: Role = Role("status", takesFocus: false)
    /// A progress bar or a spinner.
    public static let progress: Role = Role("progress", takesFocus: false)
    /// A dialog above the screen.
    public static let dialog: Role = Role("dialog", takesFocus: false)
    /// A button.
    public static let button: Role = Role("button")
    /// A link.
    public static let link: Role = Role("link")
    /// A field that takes typed text.
    public static let textField: Role = Role("text field", takesText: true)
    /// A checkbox.
    public static let checkbox: Role = Role("checkbox")
    /// An on-off switch.
    public static let toggle: Role = Role("toggle")
    /// A list with a selected row.
    public static let list: Role = Role("list")
    /// An area that scrolls.
    public static let scrollArea: Role = Role("scroll area")
  }
}

/// A control as it was last drawn, for tests and assistive tools.
public struct DrawnControl: Hashable, Sendable {
  /// The name given with ``View/identifier(_:)``, or else the label.
  public let identifier: String
  /// What kind of control it is.
  public let role: Control.Role
  /// Its name, as a user sees it.
  public let label: String
  /// Its current value, as text.
  public let value: String
  /// Its visible part, in screen coordinates.
  public let frame: Rect
  /// Whether it takes input now. Behind a dialog it does not.
  public let isEnabled: Bool
  /// Whether it has the focus.
  public let isFocused: Bool
}
