import Tintproof
import TintproofViews

/// A bar of titles over one of several views. Only the selected tab is built, so a tab loses its
/// `@State` when another is selected. Keep such state outside the tab, or use ``keepsState(_:)``.
///
/// ```swift
/// @State var tab = "logs"
/// Tabs(selection: $tab) {
///   Tab("Logs", value: "logs") { Text("Build finished") }
///   Tab("Alerts", value: "alerts", badge: 3) { Text("Disk nearly full") }
/// }
/// ```
public struct Tabs<Value: Hashable>: View {
  private let selection: Binding<Value>
  private let tabs: [Tab<Value>]
  private var keepsState: Bool = false

  /// Creates the tabs. While the selection matches none of them, the first shows.
  public init(selection: Binding<Value>, @ElementBuilder<Tab<Value>> tabs: () -> [Tab<Value>]) {
    self.selection = selection
    self.tabs = tabs()
  }

  /// Keeps the state, scroll position, focus and tasks of each tab once it has been shown. Use it
  /// when a tab has a form or a long list that people come back to.
  public func keepsState(_ isOn: Bool = true) -> Tabs { with { $0.keepsState = isOn } }

  public var body: some View {
    if !tabs.isEmpty { TabStack(selection: selection, tabs: tabs, keepsState: keepsState) }
  }
}

/// The tab bar above the content of the selected tab. `tabs` is not empty.
private struct TabStack<Value: Hashable>: CanvasView {
  let selection: Binding<Value>
  let tabs: [Tab<Value>]
  let keepsState: Bool

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    context.subview(content(in: context)).size(fitting: limit)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    context.subview(content(in: context)).sizing(along: axis)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    context.subview(content(in: context)).draw(on: canvas)
  }

  private func content(in context: ViewContext) -> some View {
    let tracker = context.state(RowSelection<Value>()).value
    // There are few tabs, so a missing value is searched for in every frame.
    tracker.invalidate()
    let selected =
      tracker.position(
        of: selection.ignoringNil, count: tabs.count, idAt: { tabs[$0].value }, in: context) ?? 0
    let bar = TabBar(tabs: tabs, selected: selected) { index in
      tracker.lastPosition = index
      selection.wrappedValue = tabs[index].value
    }
    let value = tabs[selected].value
    let id = NumberedID(id: value, occurrence: tabs[..<selected].count { $0.value == value })
    return VStack(spacing: .sm) {
      bar
      if keepsState {
        KeptTabs(tabs: tabs, selected: id)
      } else {
        tabs[selected].content().id(id)
      }
    }
    .keyBindings(bar.keys(back: "[", forward: "]", isHint: false, in: context.environment))
  }
}

/// The content of the selected tab, over that of the tabs which were shown before.
private struct KeptTabs<Value: Hashable>: CanvasView {
  private let tabs: [(id: NumberedID<Value>, tab: Tab<Value>)]
  private let selected: NumberedID<Value>

  init(tabs: [Tab<Value>], selected: NumberedID<Value>) {
    var counter = IDCounter<Value>()
    self.tabs = tabs.map { (counter.number($0.value), $0) }
    self.selected = selected
  }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    front(in: context)?.size(fitting: limit) ?? .zero
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    front(in: context)?.sizing(along: axis) ?? .content
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let visited = context.state(Set<NumberedID<Value>>())
    let kept = tabs.filter { $0.id == selected || visited.value.contains($0.id) }
    visited.value = Set(kept.map(\.id))
    // The selected tab comes last, so that the others see where the focus was before it moves.
    for (id, tab) in kept where id != selected { page(tab, id: id, in: context).draw(on: canvas) }
    front(in: context)?.draw(on: canvas)
  }

  private func front(in context: ViewContext) -> Subview? {
    tabs.first { $0.id == selected }.map { page($0.tab, id: $0.id, in: context) }
  }

  private func page(_ tab: Tab<Value>, id: NumberedID<Value>, in context: ViewContext) -> Subview {
    context.subview(
      VStack(spacing: .sm, content: tab.content).covered(id != selected)
        .transformEnvironment { if id != selected { $0.navigationScope.acceptsTitle = false } },
      id: id)
  }
}

/// One title of ``Tabs``, and the view that it shows.
@MainActor
public struct Tab<Value: Hashable> {
  fileprivate let title: String
  fileprivate let value: Value
  fileprivate let badge: String?
  fileprivate let content: () -> AnyView

  /// Creates a tab. A `badge` above zero shows after the title.
  public init(
    _ title: String, value: Value, badge: Int = 0,
    @ViewBuilder content: @escaping () -> some View = { EmptyView() }
  ) {
    self.title = title
    self.value = value
    self.badge = badge > 999 ? "999+" : badge > 0 ? String(badge) : nil
    self.content = { AnyView(content()) }
  }

  fileprivate var badgeWidth: Int { badge.map { $0.count + 1 } ?? 0 }

  /// The width of the title and badge, plus a cell on each side for the highlight.
  fileprivate var width: Int { title.cellWidth + badgeWidth + 2 }
}

/// The titles of ``Tabs`` above a line, which is heavy under the selected title. `tabs` is not
/// empty.
private struct TabBar<Value: Hashable>: CanvasView {
  let tabs: [Tab<Value>]
  let selected: Int
  let select: (Int) -> Void

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: width(of: tabs[...], in: context), height: 2)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible : .fixed
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let arrows = context.environment.lineArrows
    let bar = canvas.addControl(
      Control(.tabs, label: tabs.map(\.title).joined(separator: ", "), value: tabs[selected].title),
      keys: keys(back: arrows.back, forward: arrows.forward, isHint: true, in: environment))
    bar[row: 1].drawLine(along: .horizontal, style: .light)
    let overflows = width(of: tabs[...], in: context) > bar.size.width
    let strip = bar.inset(by: Insets(columns: overflows ? 2 : 0, rows: 0))
    let shown = visibleTabs(room: strip.size.width, in: context)
    var x = 0
    for index in shown {
      let width = min(tabs[index].width, strip.size.width)
      drawTab(index, on: strip[Rect(x: x, y: 0, width: width, height: 2)], in: context)
      x += width + environment.columns(.sm)
    }
    drawArrow(.previous, to: shown.lowerBound - 1, on: bar[Rect(x: 0, y: 0, width: 1, height: 1)])
    drawArrow(.next, to: shown.upperBound + 1, on: bar[bar.lastColumn])
  }

  func keys(back: Key, forward: Key, isHint: Bool, in environment: EnvironmentValues)
    -> [KeyBinding]
  {
    [
      KeyBinding([back]) { select((selected + tabs.count - 1) % tabs.count) },
      KeyBinding([forward]) { select((selected + 1) % tabs.count) },
    ].listed(as: environment.localized(.switchTab), isHint: isHint)
  }

  private func width(of tabs: ArraySlice<Tab<Value>>, in context: ViewContext) -> Int {
    let gap = context.environment.columns(.sm)
    return tabs.reduce(-gap) { $0 + $1.width + gap }
  }

  /// Scrolls as little as possible to show the selected tab, without leaving empty space at the
  /// end.
  private func visibleTabs(room: Int, in context: ViewContext) -> ClosedRange<Int> {
    func fit(_ range: ClosedRange<Int>) -> Bool { width(of: tabs[range], in: context) <= room }
    let scrolled: Stored<Int> = context.state(0)
    var first = min(scrolled.value, selected)
    while first < selected && !fit(first...selected) { first += 1 }
    while first > 0 && fit(first - 1...tabs.count - 1) { first -= 1 }
    scrolled.value = first
    var last = selected
    while last + 1 < tabs.count && fit(first...last + 1) { last += 1 }
    return first...last
  }

  private func drawTab(_ index: Int, on canvas: Canvas, in context: ViewContext) {
    let tab = tabs[index]
    let isSelected = index == selected
    let row = canvas[row: 0]
    let words =
      isSelected && context.isFocused
      ? Capsule(fill: .selection, shape: .block, environment: context.environment).draw(on: row)
      : row.inset(by: Insets(columns: 1, rows: 0))
    words.inset(by: Insets(trailing: tab.badgeWidth)).draw(
      tab.title, alignment: .leading, ink: isSelected ? .text : .muted,
      attributes: isSelected ? .bold : [])
    words.draw(tab.badge ?? "", alignment: .trailing, ink: .tone(.primary), attributes: .bold)
    canvas.onClick { select(index) }
    guard isSelected else { return }
    canvas[row: 1].drawLine(along: .horizontal, style: .heavy, stroke: .tone(.primary))
    words.placeCursor(at: .zero, isVisible: false)
  }

  private func drawArrow(_ mark: Mark, to index: Int, on cell: Canvas) {
    guard tabs.indices.contains(index) else { return }
    cell.draw(mark: mark, stroke: .tone(.primary))
    cell.onClick { select(index) }
  }
}

extension Control.Role {
  /// A bar of tab titles.
  public static let tabs: Control.Role = Control.Role("tabs")
}

extension Phrase {
  fileprivate static let switchTab: Phrase = Phrase(
    "switch tab", es: "cambiar pestaña", de: "Tab wechseln", ar: "بدّل التبويب", hi: "टैब बदलें")
}
