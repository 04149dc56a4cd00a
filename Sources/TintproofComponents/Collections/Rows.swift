import Tintproof
import TintproofViews

/// Rows of equal height, of which one may be selected: the scrolling, keys and mouse that lists,
/// tables, trees and menus share. Only the visible rows are drawn.
@MainActor
struct Rows {
  let count: Int
  var rowHeight: Int = 1
  let selected: Int?
  var isSelectable: (Int) -> Bool = { _ in true }
  let select: (Int) -> Void
  /// Runs on Enter, and on a click on the row that is already selected.
  var activate: ((Int) -> Void)?
  /// Whether the first click on a row activates it, as in a menu.
  var activatesOnFirstClick: Bool = false
  /// Whether the rows are drawn as focused while another control, such as a search field, has the
  /// focus.
  var sharesFocus: Bool = false
  /// Whether the rows handle keys. If not, the control that has the focus moves the selection.
  var takesKeys: Bool = true
  var focusMark: Mark = .cursor
  /// The rows that are ticked, where several can be.
  var ticks: RowTicks?

  private struct Viewport {
    var top: Int = 0
    /// The selection and height of the last frame. The wheel's scroll offset is kept until one of
    /// them changes.
    var followed: (row: Int?, height: Int) = (nil, 0)
  }

  /// Adds the control and draws the visible rows in the theme's look. `drawRow` gets the row's
  /// canvas without the gutter.
  func draw(
    on canvas: Canvas, in context: ViewContext, as control: Control, keys: [KeyBinding] = [],
    ground: (Int) -> Ground? = { _ in nil }, drawRow: (Int, Canvas) -> Void
  ) {
    let look = look(in: context)
    if showsEmptyCursor(in: context) { canvas.draw(mark: .emptyCursor, stroke: .focus) }
    drawLines(on: canvas, in: context, as: control, keys: keys) { row, line in
      drawRow(
        row,
        look.draw(
          on: line, isSelected: row == selected, isHeading: !isSelectable(row), ground: ground(row))
      )
    }
  }

  /// Adds the control and draws the visible rows in the app's ``RowStyle``, if it has set one.
  ///
  /// - Parameters:
  ///   - id: Identifies a row, so that a style's state stays with it.
  ///   - drawRow: Gets the context in which to make the row's views.
  func drawStyled(
    on canvas: Canvas, in context: ViewContext, as control: Control, keys: [KeyBinding] = [],
    ground: (Int) -> Ground? = { _ in nil }, id: (Int) -> some Hashable,
    drawRow: @escaping (Int, Canvas, ViewContext) -> Void
  ) {
    guard let style = context.environment.rowStyle else {
      return draw(on: canvas, in: context, as: control, keys: keys, ground: ground) {
        drawRow($0, $1, context)
      }
    }
    let look = look(in: context)
    var ids = IDCounter<AnyHashable>()
    var needsCursor = showsEmptyCursor(in: context)
    let drawGutter = { (gutter: Canvas) in
      if needsCursor { gutter.draw(mark: .emptyCursor, stroke: .focus) }
      needsCursor = false
    }
    drawLines(on: canvas, in: context, as: control, keys: keys) { row, line in
      let configuration = RowStyleConfiguration(
        index: row, isSelected: row == selected, isChecked: ticks?.contains(row) ?? false,
        isHeading: !isSelectable(row), look: look, ground: ground(row),
        content: AnyView(RowContent(height: rowHeight) { drawRow(row, $0, $1) }),
        drawGutter: drawGutter)
      context.subview(style.body(for: configuration), id: ids.number(id(row))).draw(on: line)
    }
    if needsCursor { drawEmptyCursor(beforeLabelOn: canvas, in: context) }
  }

  /// While no row is selected the mark is hollow, so that the first row does not look selected.
  private func showsEmptyCursor(in context: ViewContext) -> Bool {
    selected == nil && context.isFocused
  }

  /// For a style without the theme's gutter, the mark takes the cell before the first label, which
  /// is nearly always a gap.
  private func drawEmptyCursor(beforeLabelOn canvas: Canvas, in context: ViewContext) {
    let x = count == 0 ? 0 : RowContent.margins(in: canvas, context, id: "cursor").leading - 1
    canvas.draw(mark: .emptyCursor, at: Point(x: x, y: 0), stroke: .focus)
  }

  private func look(in context: ViewContext) -> RowLook {
    RowLook(isFocused: context.isFocused || sharesFocus, mark: focusMark, in: context.environment)
  }

  private func drawLines(
    on canvas: Canvas, in context: ViewContext, as control: Control, keys: [KeyBinding],
    drawLine: (Int, Canvas) -> Void
  ) {
    let viewport = context.state(Viewport())
    let page = max(canvas.size.height / rowHeight, 1)
    scroll(&viewport.value, page: page)
    let top = viewport.value.top
    let width = canvas.size.width - (count > page ? 1 : 0)
    func place(_ row: Int) -> Rect {
      Rect(x: 0, y: (row - top) * rowHeight, width: width, height: rowHeight)
    }
    let tickKeys = ticks?.keys(for: self, page: page, in: context.environment) ?? []
    let bindings = takesKeys ? tickKeys + keys + bindings(page: page, in: context) : []
    let inner =
      canvas
      .addControl(control, keys: bindings) { handle($0, viewport: viewport, page: page) }
      .addRows(selected: selected.map(place)) { selectForMenu(top + $0.y / rowHeight) }
    let visibleRows = canvas.visibleRows
    let first = top + visibleRows.lowerBound / rowHeight
    let end = top + (visibleRows.upperBound + rowHeight - 1) / rowHeight
    for row in min(first, count)..<min(end, count) { drawLine(row, inner[place(row)]) }
    canvas.drawScrollBar(showing: top..<min(top + page, count), of: count)
    guard let selected, (top..<top + page).contains(selected) else { return }
    canvas.placeCursor(at: place(selected).origin, isVisible: false)
    canvas.reveal(place(selected))
  }

  private func scroll(_ viewport: inout Viewport, page: Int) {
    if let selected, viewport.followed != (selected, page) {
      // On the first frame, centre a selection that is beyond the first page.
      if viewport.followed.height == 0 && selected >= page { viewport.top = selected - page / 2 }
      // Keep the heading above the selected row visible too.
      let lead = selected > 0 && page > 1 && !isSelectable(selected - 1) ? 1 : 0
      viewport.top = max(min(viewport.top, selected - lead), selected - page + 1)
    }
    viewport.followed = (selected, page)
    viewport.top = max(min(viewport.top, count - page), 0)
  }

  private func bindings(page: Int, in context: ViewContext) -> [KeyBinding] {
    var bindings = [
      KeyBinding([.up, "k"]) { move(by: -1) },
      KeyBinding([.down, "j"]) { move(by: 1) },
      KeyBinding([.pageUp]) { move(by: -page) },
      KeyBinding([.pageDown]) { move(by: page) },
      KeyBinding([.home]) { move(by: -count) },
      KeyBinding([.end]) { move(by: count) },
    ]
    if let activate, let selected {
      bindings.append(
        KeyBinding([.enter], context.environment.localized(.open), isHint: false) {
          activate(selected)
        })
    }
    return [KeyBinding([.up, .down], context.environment.localized(.move), isHint: false)]
      + bindings
  }

  func move(by distance: Int) {
    if let row = row(at: distance), row != selected { select(row) }
  }

  /// The row `distance` from the selection, or else the nearest selectable row. It looks in the
  /// direction of the move first.
  func row(at distance: Int) -> Int? {
    guard count > 0 else { return nil }
    let target = min(max((selected ?? -1) + distance, 0), count - 1)
    let step = distance < 0 ? -1 : 1
    func search(_ step: Int) -> Int? {
      stride(from: target, to: step > 0 ? count : -1, by: step).first(where: isSelectable)
    }
    return search(step) ?? search(-step)
  }

  private func selectForMenu(_ row: Int) {
    guard (0..<count).contains(row), isSelectable(row) else { return }
    if let ticks, ticks.ticksForMenu, !ticks.contains(row) { ticks.tickOnly(row) }
    if row != selected { select(row) }
  }

  private func handle(_ event: Event, viewport: Stored<Viewport>, page: Int) -> Bool {
    guard case .mouse(let mouse) = event else { return false }
    let top = viewport.value.top
    switch mouse.action {
    case .scrollUp: viewport.value.top = max(top - 3, 0)
    case .scrollDown: viewport.value.top = max(min(top + 3, count - page), 0)
    case .press:
      let row = top + mouse.position.y / rowHeight
      guard (0..<count).contains(row), isSelectable(row) else { return true }
      if ticks?.handleClick(on: row, with: mouse.modifiers, in: self) == true { return true }
      if row == selected || activatesOnFirstClick { activate?(row) } else { select(row) }
      return true
    default: break
    }
    return viewport.value.top != top
  }
}
