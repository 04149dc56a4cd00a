import TintproofUI

/// The whole catalog: a header, a searchable sidebar, the page, and key hints.
public struct Catalog: View {
  @State private var model: CatalogModel
  @Environment(\.self) private var environment: EnvironmentValues

  private static let minimumSize: Size = Size(width: 56, height: 12)

  /// Creates a catalog of the themes in `store`, open at `page`.
  public init(store: ThemeStore, pages: [CatalogPage] = CatalogPage.all, page: String = "overview")
  {
    _model = State(wrappedValue: CatalogModel(store: store, pages: pages, pageID: page))
  }

  public var body: some View {
    screen
      .keyBindings(viewingKeys)
      .keyHelp()
      .drawing { canvas, content, context in
        guard canvas.size.clamped(to: Self.minimumSize) != Self.minimumSize else {
          return content.draw(on: canvas)
        }
        let plea = TooSmall(size: canvas.size, needed: Self.minimumSize)
        context.subview(plea, id: "plea").draw(on: canvas, alignment: .center)
      }
      .onKey("q", label: "quit") { environment.app.quit() }
      .simulating(depth: model.depth, vision: model.vision)
  }

  private var screen: some View {
    @Bindable var model = model
    return VStack {
      CatalogHeader(model: model)
      Seam()
      HStack(spacing: .none) {
        Sidebar(model: model)
        Seam()
        PagePane(model: model)
          .focused($model.area, equals: .page)
          .onKey(.escape, label: model.area == .page ? "back" : nil) { model.area = .sidebar }
      }
      Seam()
      KeyHints().pinning("q").padding(.horizontal, .sm).background(.surface)
    }
  }

  private var viewingKeys: [KeyBinding] {
    let side: AppearancePreference = environment.appearance == .dark ? .light : .dark
    return [
      KeyBinding(["t"], "theme") { model.stepTheme(by: 1) },
      KeyBinding(["T"], "previous theme", isHint: false) { model.stepTheme(by: -1) },
      KeyBinding(["a"], "light/dark") { model.store.setAppearance(side, by: .person) },
      KeyBinding(["A"], "follow the terminal", isHint: false) {
        model.store.setAppearance(.system, by: .person)
      },
      KeyBinding(["/"], "search") { model.search(for: "") },
      KeyBinding(["d"], "depth") { model.stepDepth(from: environment.depth) },
      KeyBinding(["v"], "vision") { model.stepVision() },
    ]
  }
}

/// A line between two surfaces, where there is no colour to part them.
private struct Seam: View {
  @Environment(\.paintsSurfaces) private var paintsSurfaces: Bool

  var body: some View {
    if !paintsSurfaces { Divider() }
  }
}

private struct PagePane: View {
  let model: CatalogModel

  var body: some View {
    ScrollView {
      VStack(spacing: .md) {
        if model.showsNotices {
          ForEach(model.store.notices, id: \.self) {
            Banner("Skipped at start-up", message: $0, tone: .warning)
          }
        }
        model.page?.view
      }
      .padding(.vertical)
    }
    .id(model.pageID)
    .padding(Insets(leading: 2, trailing: 1))
    .frame(width: .fill, height: .fill)
  }
}

private struct TooSmall: View {
  let size: Size
  let needed: Size

  var body: some View {
    VStack(alignment: .center) {
      Text("A little more room, please").bold().multilineAlignment(.center)
      Text("\(size.width)×\(size.height) now, \(needed.width)×\(needed.height) needed")
        .foreground(.muted).multilineAlignment(.center)
      KeyHints().fixedSize()
    }
  }
}

extension CatalogPage {
  /// The rows that a catalog `width` columns wide needs to show all of this page.
  public func fittingHeight(width: Int, store: ThemeStore, options: ViewOptions) -> Int {
    let catalog = Catalog(store: store, page: id)
    return max(catalog.fittingHeight(width: width, store: store, options: options), 24)
  }
}
