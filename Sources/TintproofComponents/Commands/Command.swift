import Tintproof
import TintproofViews

/// An action that a ``Menu``, a command palette or an alert offers.
///
/// ```swift
/// let rename = Command("Rename", icon: .edit, shortcut: "r") { print("renaming") }
/// let delete = Command("Delete") { print("gone") }.destructive()
/// ```
@MainActor
public struct Command {
  private(set) var title: String
  private(set) var icon: Icon?
  var subtitle: String
  private(set) var group: String
  let shortcut: String
  let action: @MainActor () -> Void
  /// The commands that it opens, or `nil` if it runs its action.
  private(set) var submenu: [Command]?
  private(set) var isDestructive: Bool = false
  private(set) var isEnabled: Bool = true
  private(set) var isSeparator: Bool = false

  /// Creates a command.
  ///
  /// - Parameters:
  ///   - title: What it does, such as `Roll back`.
  ///   - icon: An icon before the title.
  ///   - subtitle: Muted text after the title.
  ///   - group: The heading that a palette lists it under.
  ///   - shortcut: The keys that do the same, such as `ctrl+s`. Bind them with `onKey`.
  ///   - action: Runs once the menu, palette or alert has closed.
  public init(
    _ title: String, icon: Icon? = nil, subtitle: String = "", group: String = "",
    shortcut: String = "", action: @escaping @MainActor () -> Void
  ) {
    self.title = title
    self.icon = icon
    self.subtitle = subtitle
    self.group = group
    self.shortcut = shortcut
    self.action = action
  }

  /// Creates a submenu. A command palette lists each of its commands as `Title: Command`.
  ///
  /// ```swift
  /// let move = Command("Move to", commands: ["Staging", "Production"].map { name in
  ///   Command(name) { print(name) }
  /// })
  /// ```
  public init(_ title: String, icon: Icon? = nil, group: String = "", commands: [Command]) {
    self.init(title, icon: icon, group: group) {}
    submenu = commands
  }

  /// A line between the commands of a menu.
  public static var separator: Command {
    var line = Command("") {}.disabled()
    line.isSeparator = true
    return line
  }

  /// Marks the command as destructive, such as one that deletes data.
  public func destructive(_ isOn: Bool = true) -> Command {
    var copy = self
    copy.isDestructive = isOn
    return copy
  }

  /// Disables the command. It stays visible, but cannot be chosen.
  public func disabled(_ isOn: Bool = true) -> Command {
    var copy = self
    copy.isEnabled = !isOn && !isSeparator
    return copy
  }

  /// A destructive command always has an icon, so that it can be recognised without colour.
  var shownIcon: Icon? { icon ?? (isDestructive ? .error : nil) }

  /// The commands that it stands for in a list that has no submenus or separators.
  var flattened: [Command] {
    guard let submenu else { return isSeparator ? [] : [self] }
    return submenu.flatMap(\.flattened).map { nested in
      var command = nested
      command.title = "\(title): \(nested.title)"
      command.icon = nested.shownIcon ?? icon
      command.isEnabled = isEnabled && nested.isEnabled
      command.isDestructive = isDestructive || nested.isDestructive
      if nested.group.isEmpty { command.group = group }
      return command
    }
  }
}
