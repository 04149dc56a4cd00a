import TintproofUI

/// What the studio adds to the catalog besides pages.
@_spi(Package)
public struct CatalogAddOn {
  /// Further keys and commands.
  public var actions: [CatalogAction] = []
  /// The themes of the editor, to list beside the registered ones.
  public var drafts: (any CatalogDrafts)?
  /// A view beside the page. In a narrow window it replaces the sidebar.
  public var panel: AnyView?
  /// A view above the page, such as a banner.
  public var notice: AnyView?
  /// A view over the whole window, for dialogs and toasts.
  public var overlay: AnyView?
  /// A word after the theme's name in the header.
  public var status: String?
  /// Whether quitting would leave edits unsaved.
  public var hasUnsavedWork: Bool = false
  /// Opens a role that the inspector has found in the editor.
  public var editRole: (@MainActor (ColorRole, Appearance) -> Void)?
  /// Runs instead of quitting, so that the add-on can ask about unsaved work.
  public var quit: (@MainActor () -> Void)?

  /// Creates an add-on that adds nothing.
  public init() {}
}

/// The themes of an editor. The catalog reads them from here whenever it lists or shows them.
@_spi(Package)
@MainActor
public protocol CatalogDrafts {
  /// The theme that is being edited, if any.
  var draft: Theme? { get }
  /// The themes that were edited before it.
  var earlierDrafts: [Theme] { get }
  /// Whether the page shows ``draft``.
  var isShowingDraft: Bool { get }
  /// Puts ``draft`` on the page.
  func showDraft()
}

/// A command of the catalog. The command palette lists it, and its keys are in the help.
@_spi(Package)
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
    self.title = title
    self.keys = keys
    self.label = label
    self.isHint = isHint
    self.run = run
  }

  var binding: KeyBinding { KeyBinding(keys, label, isHint: isHint, action: run) }

  @MainActor
  func command(in group: String) -> Command {
    Command(title, group: group, shortcut: keys.first?.description ?? "", action: run)
  }
}
