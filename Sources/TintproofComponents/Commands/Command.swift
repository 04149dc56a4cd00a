import TintproofViews

/// Something to do, as a ``Menu``, a command palette or an alert offers it.
///
/// ```swift
/// let rename = Command("Rename", icon: .edit, shortcut: "r") { print("renaming") }
/// let delete = Command("Delete") { print("gone") }.destructive()
/// ```
@MainActor
public struct Command {
  let title: String
  let icon: Icon?
  var subtitle: String
  let group: String
  let shortcut: String
  let action: @MainActor () -> Void
  private(set) var isDestructive: Bool = false
  private(set) var isEnabled: Bool = true
  private(set) var isSeparator: Bool = false

  /// Creates a command.
  ///
  /// - Parameters:
  ///   - title: What it does, such as `Roll back`.
  ///   - icon: A picture before the title.
  ///   - subtitle: Quiet words after the title.
  ///   - group: The heading that a palette lists it under.
  ///   - shortcut: The keys that do the same, such as `ctrl+s`. Bind them with `onKey`.
  ///   - action: Runs once the menu, palette or alert has closed.
  public init(
    _ title: String, icon: Icon? = nil, subtitle: String = "", group: String = "",
    shortcut: String = "", action: @escaping @MainActor () -> Void
  ) {
    (self.title, self.icon, self.subtitle) = (title, icon, subtitle)
    (self.group, self.shortcut, self.action) = (group, shortcut, action)
  }

  /// A line between the commands of a menu.
  public static var separator: Command {
    var line = Command("") {}.disabled()
    line.isSeparator = true
    return line
  }

  /// Marks the command as one that loses something.
  public func destructive(_ isOn: Bool = true) -> Command {
    var copy = self
    copy.isDestructive = isOn
    return copy
  }

  /// Shows the command, but keeps it from being chosen.
  public func disabled(_ isOn: Bool = true) -> Command {
    var copy = self
    copy.isEnabled = !isOn && !isSeparator
    return copy
  }

  /// Colour alone must not be what says that a command is destructive.
  var shownIcon: Icon? { icon ?? (isDestructive ? .error : nil) }
}
