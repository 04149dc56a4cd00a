import Tintproof
import TintproofViews

/// The line above a screen: the back control, then the titles from the root to this screen.
struct Breadcrumb: CanvasView {
  struct Crumb {
    let title: String
    /// Goes back to that screen. It is `nil` for the screen that is showing.
    let open: (@MainActor () -> Void)?
  }

  let crumbs: () -> [Crumb]
  let back: (@MainActor () -> Void)?

  /// The mark between two titles, with a space on each side.
  private static let separatorWidth: Int = 3

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: start(in: context.environment) + width(of: crumbs()[...]), height: 1)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    if let back {
      let place = Rect(x: 0, y: 0, width: backWidth(in: environment), height: 1)
      drawBack(on: canvas[place], action: back, in: context)
    }
    let trail = canvas.inset(by: Insets(leading: start(in: environment)))
    let ellipsis = String(canvas.glyph(of: .ellipsis))
    var x = 0
    for (index, crumb) in shortened(to: trail.size.width, ellipsis: ellipsis).enumerated() {
      if index > 0 { trail.draw(mark: .next, at: Point(x: x - 2, y: 0), ink: .muted) }
      let width = min(crumb.title.cellWidth, trail.size.width - x)
      draw(crumb, on: trail[Rect(x: x, y: 0, width: width, height: 1)], in: context)
      x += width + Self.separatorWidth
    }
  }

  private func drawBack(
    on canvas: Canvas, action: @escaping @MainActor () -> Void, in context: ViewContext
  ) {
    let environment = context.environment
    let label = environment.localized(.backTitle)
    canvas.addPressable(
      Control(.button, label: label), hint: environment.localized(.press), keys: [.enter, .space],
      action: action)
    let row = context.isFocused ? canvas.painted(.selection) : canvas
    row.draw(mark: .previous, ink: .link)
    row.draw(
      label, at: Point(x: 1 + environment.metrics.iconGap, y: 0), ink: .link,
      attributes: context.isFocused ? .bold : [])
  }

  private func draw(_ crumb: Crumb, on canvas: Canvas, in context: ViewContext) {
    guard let open = crumb.open else {
      return context.subview(Text(crumb.title).bold().lineLimit(1).status(crumb.title))
        .draw(on: canvas)
    }
    canvas.draw(crumb.title, alignment: .leading, ink: .muted)
    canvas.onClick(open)
  }

  /// Replaces the oldest titles with an ellipsis until the rest fit. The last title always stays.
  private func shortened(to room: Int, ellipsis: String) -> [Crumb] {
    let all = crumbs()
    guard width(of: all[...]) > room, all.count > 1 else { return all }
    var first = all.count - 1
    func fits(from index: Int) -> Bool {
      1 + Self.separatorWidth + width(of: all[index...]) <= room
    }
    guard fits(from: first) else { return [all[first]] }
    while first > 1 && fits(from: first - 1) { first -= 1 }
    return [Crumb(title: ellipsis, open: all[first - 1].open)] + all[first...]
  }

  private func width(of crumbs: ArraySlice<Crumb>) -> Int {
    max(crumbs.reduce(-Self.separatorWidth) { $0 + $1.title.cellWidth + Self.separatorWidth }, 0)
  }

  /// The mark, the word, and a cell after it for the highlight.
  private func backWidth(in environment: EnvironmentValues) -> Int {
    2 + environment.metrics.iconGap + environment.localized(.backTitle).cellWidth
  }

  /// The column of the first title.
  private func start(in environment: EnvironmentValues) -> Int {
    back == nil ? 0 : backWidth(in: environment) + environment.metrics.columnGap
  }
}
