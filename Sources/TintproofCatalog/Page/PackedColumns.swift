import TintproofUI

/// A masonry layout: as many equal columns as fit, with each example added to the shortest column.
/// A grid would leave a gap beside every tall example.
struct PackedColumns: CanvasView {
  let examples: [Example]

  /// In any theme, a window of 120 columns has room for two of these and the gap between them.
  private static let minimumWidth: Int = 46
  private static let gap: Int = 3

  /// The column of each example. It is remembered, so that examples do not jump to another column
  /// when one of them grows.
  private struct ColumnAssignment {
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
    let (cells, assignment) = layout(width: canvas.size.width, in: context)
    context.state(ColumnAssignment()).value = assignment
    for (subview, cell) in zip(subviews(in: context), cells) {
      subview.draw(on: canvas[cell], alignment: .topLeading)
    }
  }

  private func subviews(in context: ViewContext) -> [Subview] {
    context.subviews(
      ForEach(examples, id: \.title) { $0.frame(maxWidth: $0.spansAllColumns ? 120 : 76) })
  }

  private func layout(width: Int, in context: ViewContext) -> (
    cells: [Rect], assignment: ColumnAssignment
  ) {
    let gap = Self.gap
    let count = max(min((width + gap) / (Self.minimumWidth + gap), examples.count), 1)
    let columnWidth = (width + gap) / count - gap
    // A window too narrow for two columns is usually short too, so it gets smaller gaps.
    let rowGap = context.environment.rows(count > 1 ? .lg : .md)
    var assignment = context.state(ColumnAssignment()).value
    if assignment.columnCount != count { assignment = ColumnAssignment(columnCount: count) }
    var tops = Array(repeating: 0, count: count)
    let cells = subviews(in: context).enumerated().map { index, subview in
      if index == assignment.columns.count {
        assignment.columns.append(tops.indices.min { tops[$0] < tops[$1] } ?? 0)
      }
      let column = assignment.columns[index]
      let span = examples[index].spansAllColumns ? tops.indices : column..<column + 1
      let room = Size(width: span.count * (columnWidth + gap) - gap, height: Size.unbounded)
      let cell = Rect(
        x: span.lowerBound * (columnWidth + gap), y: tops[span].max() ?? 0, width: room.width,
        height: subview.size(fitting: room).height)
      for column in span { tops[column] = cell.maxY + rowGap }
      return cell
    }
    return (cells, assignment)
  }
}
