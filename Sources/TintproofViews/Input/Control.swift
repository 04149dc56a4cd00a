/// Describes a control to the focus system, to tests and to assistive tools.
public struct Control: Hashable, Sendable {
  /// What kind of control it is.
  public var role: Role
  /// What it is called.
  public var label: String
  /// What it holds, in words.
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

    /// Something to read.
    public static let text: Role = Role("text", takesFocus: false)
    /// A state or a message, such as a badge or a banner.
    public static let status: Role = Role("status", takesFocus: false)
    /// How far some work has come.
    public static let progress: Role = Role("progress", takesFocus: false)
    /// A window above the screen.
    public static let dialog: Role = Role("dialog", takesFocus: false)
    /// Starts an action.
    public static let button: Role = Role("button")
    /// Leads somewhere else.
    public static let link: Role = Role("link")
    /// Takes typed text.
    public static let textField: Role = Role("text field", takesText: true)
    /// Ticked or not.
    public static let checkbox: Role = Role("checkbox")
    /// On or off.
    public static let toggle: Role = Role("toggle")
    /// Rows, of which one is selected.
    public static let list: Role = Role("list")
    /// Content that is taller than its room.
    public static let scrollArea: Role = Role("scroll area")
  }
}
