import TintproofUI

/// As many equal columns as fit, with each view under the shortest so far. A grid would leave a
/// hole beside every tall view.
struct PackedColumns<Content: View>: CanvasView {
  let minimumWidth: Int
  @ViewBuilder let content: Content

  /// The column of each view. It is kept, so that a view that grows sends no other across the page.
  private struct Plan {
    var columnCount: Int = 0
    var columns: [Int] = []
  }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let cells = layout(width: limit.width, in: context).cells
    return Size(width: limit.width, height: cells.map(\.maxY).max() ?? 0)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible : .content
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let (cells, plan) = layout(width: canvas.size.width, in: context)
    context.state(Plan()).value = plan
    for (subview, cell) in zip(context.subviews(content), cells) {
      subview.draw(on: canvas[cell], alignment: .topLeading)
    }
  }

  private func layout(width: Int, in context: ViewContext) -> (cells: [Rect], plan: Plan) {
    let (subviews, gap) = (context.subviews(content), context.environment.columns(.lg))
    let count = max(min((width + gap) / (minimumWidth + gap), subviews.count), 1)
    let room = Size(width: (width + gap) / count - gap, height: Size.unbounded)
    // A window too narrow for two columns is mostly a low one too.
    let rowGap = context.environment.rows(count > 1 ? .lg : .md)
    var plan = context.state(Plan()).value
    if plan.columnCount != count { plan = Plan(columnCount: count) }
    var tops = Array(repeating: 0, count: count)
    let cells = subviews.enumerated().map { index, subview in
      if index == plan.columns.count {
        plan.columns.append(tops.indices.min { tops[$0] < tops[$1] } ?? 0)
      }
      let (column, height) = (plan.columns[index], subview.size(fitting: room).height)
      defer { tops[column] += height + rowGap }
      return Rect(
        x: column * (room.width + gap), y: tops[column], width: room.width, height: height)
    }
    return (cells, plan)
  }
}
