import TintproofUI

/// What the studio adds to the catalog besides pages.
@_spi(Package)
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
