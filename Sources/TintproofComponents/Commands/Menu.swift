import Tintproof
import TintproofViews

/// A button that opens a list of commands. Typing jumps to the command that starts with those
/// letters.
///
/// ```swift
/// Menu("Actions", commands: [
///   Command("Rename", icon: .edit, shortcut: "r") { print("renaming") },
///   Command("Move to", commands: [Command("Staging") { print("moving") }]),
///   .separator,
///   Command("Delete") { print("gone") }.destructive(),
/// ])
/// ```
public struct Menu: View {
  private let title: String
  private let variant: Button.Variant
  private let icon: Icon?
  private let commands: [Command]

  @State private var isOpen: Bool = false

  /// Creates a menu.
  public init(
    _ title: String, variant: Button.Variant = .secondary, icon: Icon? = nil, commands: [Command]
  ) {
    self.title = title
    self.variant = variant
    self.icon = icon
    self.commands = commands
  }

  /// Creates a menu from a closure, in which another menu becomes a submenu.
  ///
  /// ```swift
  /// Menu("Deploy") {
  ///   Button("Restart") { print("restarting") }
  ///   Divider()
  ///   Menu("Move to") { Button("Staging") { print("moving") } }
  /// }
  /// ```
  public init(
    _ title: String, variant: Button.Variant = .secondary, icon: Icon? = nil,
    @CommandBuilder content: () -> [Command]
  ) {
    self.init(title, variant: variant, icon: icon, commands: content())
  }

  /// This menu as a command of another.
  var submenu: Command { Command(title, icon: icon, commands: commands) }

  public var body: some View {
    let button = Button(title, variant: variant, icon: icon, trailingIcon: .expanded) {
      isOpen = true
    }
    Presentation(base: button, isPresented: $isOpen, style: .popup(fillsAnchor: true)) {
      let hasSubmenus = commands.contains { $0.submenu != nil }
      let list = CommandList(label: title, commands: commands, followsPointer: hasSubmenus) {
        isOpen = false
      }
      return Panel(content: list)
    }
  }
}
