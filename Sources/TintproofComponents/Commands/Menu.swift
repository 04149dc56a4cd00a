import Tintproof
import TintproofViews

/// A button that opens a list of commands. Typing goes to the one that starts with those letters.
///
/// ```swift
/// Menu("Actions", commands: [
///   Command("Rename", icon: .edit, shortcut: "r") { print("renaming") },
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
    (self.title, self.variant, self.icon, self.commands) = (title, variant, icon, commands)
  }

  public var body: some View {
    let button = Button(title, variant: variant, icon: icon, trailingIcon: .expanded) {
      isOpen = true
    }
    Presentation(base: button, isPresented: $isOpen, style: .popup(fillsAnchor: true)) {
      Panel(content: CommandList(label: title, commands: commands) { isOpen = false })
    }
  }
}
