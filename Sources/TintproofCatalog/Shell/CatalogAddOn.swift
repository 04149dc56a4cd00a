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
  /// A page to show for a while. When this is `nil` again, the catalog goes back to its own page.
  public var page: CatalogPlace?
  /// Whether quitting would leave edits unsaved.
  public var hasUnsavedWork: Bool = false
  /// Opens a role that the inspector has found in the editor.
  public var editRole: (@MainActor (ColorRole, Appearance) -> Void)?
  /// Opens a role that was chosen by name in the editor.
  public var findRole: (@MainActor (ColorRole, Appearance) -> Void)?
  /// Runs when the inspector opens, so that the add-on can clear what would cover it.
  public var willInspect: (@MainActor () -> Void)?
  /// Runs instead of quitting, so that the add-on can ask about unsaved work.
  public var quit: (@MainActor () -> Void)?

  /// Creates an add-on that adds nothing.
  public init() {}
}

/// A page, or one example on it.
@_spi(Package)
public struct CatalogPlace: Equatable {
  let pageID: String
  let example: String?

  /// Creates a place. The example with this title is put first, so that a small window shows it.
  public init(_ pageID: String, example: String? = nil) {
    self.pageID = pageID
    self.example = example
  }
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
  /// The theme files to list after the registered themes.
  var files: [CatalogFile] { get }
  /// The one of ``files`` that ``draft`` is saved in.
  var draftFile: CatalogFile? { get }
  /// The one of ``files`` that a theme was loaded from.
  func file(of theme: Theme) -> CatalogFile?
  /// Starts to read ``files`` again.
  func refreshFiles()
  /// Puts ``draft`` on the page.
  func showDraft()
  /// Called when another theme is put on the page.
  func hideDraft()
}

/// A theme file in the folder that the studio was started in.
@_spi(Package)
public struct CatalogFile: Identifiable, Sendable {
  /// Its name in the folder.
  public let id: String
  /// Its name as it is shown.
  public let name: String
  /// Its theme, or `nil` if it does not load.
  public var theme: Theme?
  /// Whether the validator accepts the theme.
  public var isReadable: Bool = false
  /// Whether another listed theme has the same id.
  public var sharesID: Bool = false
  /// What the picker says about it, such as why it does not load.
  public var note: String?

  /// Creates a file that has no theme yet.
  public init(id: String, name: String, note: String? = nil) {
    self.id = id
    self.name = name
    self.note = note
  }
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
