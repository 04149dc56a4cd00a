import Tintproof
import TintproofText
import TintproofViews

/// The whole of a diff, for a scroll view. It draws only the rows that are visible.
struct DiffRows: CanvasView {
  let document: DiffDocument
  let style: DiffStyle
  let position: Binding<ScrollPosition>

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let layout = document.layout(style: style, width: limit.width)
    return Size(
      width: style.wraps ? limit.width : layout.unwrappedWidth, height: layout.rows.rowCount)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible : .content
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let layout = document.layout(style: style, width: canvas.size.width)
    let top = position.wrappedValue.offset.y
    let wantedTop = document.willDraw(layout, top: top)
    if wantedTop != top { context.afterDrawing { position.wrappedValue.offset.y = wantedTop } }

    let summary = Phrase.diffFileCount.counting(document.patch.files.count)
    canvas.addControl(Control(.text, label: context.environment.localized(summary)))
    // Headers and gutters stay in place while the code scrolls sideways.
    let columns = style.wraps ? 0..<canvas.size.width : canvas.visibleColumns
    let window = canvas[
      Rect(x: columns.lowerBound, y: 0, width: columns.count, height: canvas.size.height)]
    var painter = DiffPainter(
      document: document, style: style, shift: columns.lowerBound, context: context)
    for item in layout.rows.lines(inRows: canvas.visibleRows) {
      let rows = layout.rows.rows(ofLine: item)
      let place = Rect(x: 0, y: rows.lowerBound, width: columns.count, height: rows.count)
      painter.draw(layout.outline.items[item], on: window[place])
    }
    // The header of a file stays on the top row for as long as its lines are there.
    if top > 0, canvas.visibleRows.count > 2, let row = canvas.visibleRows.first,
      let file = layout.file(atRow: row), layout.rows.line(atRow: row) != layout.outline.files[file]
    {
      painter.draw(.header(file: file), on: window[row: row])
    }
    painter.finish()
  }
}
