import Tintproof
import TintproofViews

/// The titles of ``Tabs`` over a line that is heavy under the selected one. It has at least one.
struct TabBar<Value: Hashable>: CanvasView {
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
    let (environment, arrows) = (context.environment, context.environment.lineArrows)
    let bar = canvas.addControl(
      Control(.tabs, label: tabs.map(\.title).joined(separator: ", "), value: tabs[selected].title),
      keys: keys(back: arrows.back, onward: arrows.onward, isHint: true, in: environment))
    bar[row: 1].drawLine(along: .horizontal, style: .light)
    let overflows = width(of: tabs[...], in: context) > bar.size.width
    let strip = bar.inset(by: Insets(columns: overflows ? 2 : 0, rows: 0))
    let shown = tabsInSight(room: strip.size.width, in: context)
    var x = 0
    for index in shown {
      let width = min(tabs[index].width, strip.size.width)
      drawTab(index, on: strip[Rect(x: x, y: 0, width: width, height: 2)], in: context)
      x += width + environment.columns(.sm)
    }
    drawArrow("‹", to: shown.lowerBound - 1, on: bar[Rect(x: 0, y: 0, width: 1, height: 1)])
    drawArrow("›", to: shown.upperBound + 1, on: bar[bar.lastColumn])
  }

  func keys(back: Key, onward: Key, isHint: Bool, in environment: EnvironmentValues) -> [KeyBinding]
  {
    [
      KeyBinding([back]) { select((selected + tabs.count - 1) % tabs.count) },
      KeyBinding([onward]) { select((selected + 1) % tabs.count) },
    ].listed(as: environment.localized(.switchTab), isHint: isHint)
  }

  private func width(of tabs: ArraySlice<Tab<Value>>, in context: ViewContext) -> Int {
    let gap = context.environment.columns(.sm)
    return tabs.reduce(-gap) { $0 + $1.width + gap }
  }

  /// Scrolls the least that shows the selected tab, and leaves no room unused at the end.
  private func tabsInSight(room: Int, in context: ViewContext) -> ClosedRange<Int> {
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
    let (tab, isSelected, row) = (tabs[index], index == selected, canvas[row: 0])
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

  private func drawArrow(_ mark: Character, to index: Int, on cell: Canvas) {
    guard tabs.indices.contains(index) else { return }
    cell.draw(mark: mark, stroke: .tone(.primary))
    cell.onClick { select(index) }
  }
}

extension Control.Role {
  /// A bar of titles, of which one shows its view.
  public static let tabs: Control.Role = Control.Role("tabs")
}

extension Phrase {
  fileprivate static let switchTab: Phrase = Phrase(
    "switch tab", es: "cambiar pestaña", de: "Tab wechseln", ar: "بدّل التبويب", hi: "टैब बदलें")
}
