import TintproofUI

/// What an app adds to the catalog besides pages. The studio's editor is one.
public struct CatalogAddOn {
  /// Further keys and commands.
  public var actions: [CatalogAction] = []
  /// A view beside the page. In a narrow window it takes the sidebar's room.
  public var panel: AnyView?
  /// A view above the page, such as a banner.
  public var notice: AnyView?
  /// A view over the whole window, for dialogs and toasts.
  public var overlay: AnyView?
  /// A word after the theme's name in the header.
  public var status: String?
  /// Goes to a role that the inspector has found.
  public var editRole: (@MainActor (ColorRole, Appearance) -> Void)?
  /// Runs in place of quitting, to ask first.
  public var quit: (@MainActor () -> Void)?

  /// Creates an add-on that adds nothing.
  public init() {}
}

/// Something that the catalog can do. The command palette lists it, and its keys are in the help.
public struct CatalogAction {
  let title: String
  let keys: [Key]
  let label: String?
  let isHint: Bool
  let run: @MainActor () -> Void

  /// Creates an action.
  ///
  /// - Parameters:
  ///   - title: Its name in the command palette.
  ///   - keys: The keys that run it, if any.
  ///   - label: A word or two for the help.
  ///   - isHint: Whether the hint bar shows it too.
  ///   - run: What it does.
  public init(
    _ title: String, keys: [Key] = [], label: String? = nil, isHint: Bool = false,
    run: @escaping @MainActor () -> Void
  ) {
    (self.title, self.keys, self.label, self.isHint, self.run) = (title, keys, label, isHint, run)
  }

  var binding: KeyBinding { KeyBinding(keys, label, isHint: isHint, action: run) }

  @MainActor
  func command(in group: String) -> Command {
    Command(title, group: group, shortcut: keys.first?.description ?? "", action: run)
  }
}
