import TintproofUI

/// The sidebar, the page and an add-on's panel, as many of them as the width allows.
struct Panes: CanvasView {
  @Bindable var model: CatalogModel
  let addOn: CatalogAddOn

  /// Below this width, the sidebar is hidden to make room for a panel or a comparison.
  private static let wideWidth: Int = 120

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    row(width: limit.width, in: context).size(fitting: limit)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  func draw(on canvas: Canvas, in context: ViewContext) {
    row(width: canvas.size.width, in: context).draw(on: canvas)
  }

  private func row(width: Int, in context: ViewContext) -> Subview {
    let isCrowded = width < Self.wideWidth && (addOn.panel != nil || model.comparison != nil)
    let needsSidebar = model.area == .search || model.picker != nil
    let showsSidebar = !isCrowded || needsSidebar
    return context.subview(
      HStack(spacing: .none) {
        if showsSidebar {
          Sidebar(model: model)
          PaneDivider()
        }
        page(canLeave: showsSidebar)
        if let panel = addOn.panel, !(isCrowded && needsSidebar) {
          PaneDivider()
          panel.frame(width: width < Self.wideWidth ? 38 : 44, height: .fill)
        }
      })
  }

  private func page(canLeave: Bool) -> some View {
    var keys: [KeyBinding] = []
    if model.comparison != nil {
      keys = [KeyBinding([.escape], "stop comparing") { model.comparison = nil }]
    } else if canLeave && model.area == .page {
      keys = [KeyBinding([.escape], "back") { model.area = .sidebar }]
    }
    return VStack {
      addOn.notice
      if model.showsNotices {
        ForEach(model.store.notices, id: \.self) {
          Banner("Not everything was used", message: $0, tone: .warning)
        }
      }
      if let comparison = model.comparison {
        SideBySide(model: model, comparison: comparison)
      } else {
        PagePane(model: model).theme(model.store.theme)
      }
    }
    .focused($model.area, equals: .page)
    .keyBindings(keys)
  }
}

/// The current page in a scroll view.
struct PagePane: View {
  let model: CatalogModel
  /// Whether its controls ignore input, so that the copies in a comparison stay the same.
  var isInert: Bool = false

  var body: some View {
    ScrollView { model.page?.view.inert(isInert).padding(.vertical) }
      .id(model.pageID)
      .padding(Insets(leading: 2, trailing: 1))
      .frame(width: .fill, height: .fill)
  }
}
