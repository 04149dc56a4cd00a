import TintproofUI

/// The whole catalog: a header, a searchable sidebar, the page, and key hints.
///
/// An app can open it on its own themes, with pages of its own:
///
/// ```swift
/// let store = ThemeStore(appName: "console")
/// let invoice = CatalogPage("app/invoice", title: "Invoice") { Card("March") { Text("$1,280") } }
/// try await Catalog(store: store, pages: CatalogPage.all + [invoice]).run(store: store)
/// ```
public struct Catalog: View {
  @State private var model: CatalogModel
  @Environment(\.self) private var environment: EnvironmentValues
  private let addOn: CatalogAddOn

  /// Creates a catalog of the themes in `store`, open at `page`.
  public init(store: ThemeStore, pages: [CatalogPage] = CatalogPage.all, page: String = "overview")
  {
    self.init(store: store, pages: pages, page: page, addOn: CatalogAddOn())
  }

  /// Creates a catalog that the studio extends.
  @_spi(Package)
  public init(
    store: ThemeStore, pages: [CatalogPage] = CatalogPage.all, page: String = "overview",
    addOn: CatalogAddOn
  ) {
    _model = State(
      wrappedValue: CatalogModel(store: store, pages: pages, pageID: page, drafts: addOn.drafts))
    self.addOn = addOn
  }

  public var body: some View {
    MinimumSize(needed: Size(width: 56, height: 12), hasUnsavedWork: addOn.hasUnsavedWork) {
      window
    }
    // If the theme is unreadable, draw all but the page in the standard theme.
    .theme(model.report.isValid ? nil : .standard)
    .simulating(depth: model.depth, vision: model.vision)
  }

  private var window: some View {
    @Bindable var model = model
    let actions = CatalogActions(model: model, addOn: addOn, environment: environment)
    return VStack {
      CatalogHeader(model: model, status: addOn.status)
      PaneDivider()
      Panes(model: model, addOn: addOn)
      PaneDivider()
      KeyHints().pinning("q").padding(.horizontal, .sm).background(.surface)
    }
    .keyBindings(actions.bindings)
    .keyHelp()
    .commandPalette(isPresented: $model.showsCommands, commands: actions.commands)
    .inspectable(model: model, editRole: addOn.editRole, keys: actions.display.map(\.binding))
    .overlay { addOn.overlay }
    .reservingFooter()
    .keyBindings([actions.quit.binding])
    .onChange(of: addOn.page, model.visit)
  }
}

/// A line between two panes, drawn only where their backgrounds have no colour to separate them.
struct PaneDivider: View {
  @Environment(\.paintsSurfaces) private var paintsSurfaces: Bool

  var body: some View {
    if !paintsSurfaces { Divider() }
  }
}

extension CatalogPage {
  /// The rows that a catalog `width` columns wide needs to show all of this page.
  @_spi(Package)
  public func fittingHeight(width: Int, store: ThemeStore, options: ViewOptions) -> Int {
    let catalog = Catalog(store: store, pages: [self], page: id)
    return max(catalog.fittingHeight(width: width, store: store, options: options), 24)
  }
}
