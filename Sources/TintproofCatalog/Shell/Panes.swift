import TintproofUI

/// The sidebar, the page and an add-on's panel, as many of them as the width allows.
struct Panes: CanvasView {
  @Bindable var model: CatalogModel
  let addOn: CatalogAddOn

  /// Below this width, the sidebar is hidden to make room for a panel or a comparison.
  private static let wideWidth: Int = 120

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    row(width: limit.width, isPanelInert: false, in: context).size(fitting: limit)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  func draw(on canvas: Canvas, in context: ViewContext) {
    // A panel that was collapsed for a search or a picker stays inert until that ends. Otherwise a
    // wider window would let it take the focus, and what was typed in the search would be lost.
    let isPanelInert = context.state(false)
    isPanelInert.value = needsSidebar && (isPanelInert.value || canvas.size.width < Self.wideWidth)
    row(width: canvas.size.width, isPanelInert: isPanelInert.value, in: context).draw(on: canvas)
  }

  private var needsSidebar: Bool { model.area == .search || model.picker != nil }

  private func row(width: Int, isPanelInert: Bool, in context: ViewContext) -> Subview {
    let isCrowded = width < Self.wideWidth && (addOn.panel != nil || model.comparison != nil)
    let showsSidebar = !isCrowded || needsSidebar
    let showsPanel = !isCrowded || !needsSidebar
    return context.subview(
      HStack(spacing: .none) {
        Collapsible(isCollapsed: !showsSidebar) { Sidebar(model: model) }
        if showsSidebar { PaneDivider() }
        page(canLeave: showsSidebar)
        if let panel = addOn.panel {
          if showsPanel { PaneDivider() }
          Collapsible(isCollapsed: !showsPanel) {
            panel.frame(width: width < Self.wideWidth ? 38 : 44, height: .fill).inert(isPanelInert)
              // Cancel a collapsed sidebar's request for the focus, or a wider window would grant it.
              .onFocusChange { if $0 && model.area == .sidebar { model.area = nil } }
          }
        }
      }
      .onChange(of: addOn.panel == nil) { isClosed in
        if isClosed && model.area == nil { model.area = .sidebar }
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
      if let file = model.highlightedFile, let note = file.note {
        Banner(file.name, message: note, tone: file.theme == nil ? .error : .info)
      }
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

/// A pane that takes no room while it is collapsed, but keeps its state and its scroll offset.
private struct Collapsible<Content: View>: CanvasView {
  let isCollapsed: Bool
  @ViewBuilder let content: Content

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    isCollapsed ? .zero : pane(in: context).size(fitting: limit)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    pane(in: context).sizing(along: axis)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let lastSize = context.state(canvas.size)
    if !isCollapsed { lastSize.value = canvas.size }
    pane(in: context).draw(on: canvas[Rect(size: lastSize.value)])
  }

  /// It is inert and clipped, not `hidden`. A hidden pane would take the focus back when the window
  /// grows, even from a field that is being typed in.
  private func pane(in context: ViewContext) -> Subview {
    context.subview(content.inert(isCollapsed))
  }
}

/// The current page in a scroll view.
struct PagePane: View {
  let model: CatalogModel
  /// Whether its controls ignore input, so that the copies in a comparison stay the same.
  var isInert: Bool = false

  var body: some View {
    ScrollView { model.page?.view.inert(isInert).padding(.vertical) }
      .id([model.pageID, model.firstExample])
      .padding(Insets(leading: 2, trailing: 1))
      .frame(width: .fill, height: .fill)
  }
}
