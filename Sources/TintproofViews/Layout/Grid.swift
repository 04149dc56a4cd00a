import Tintproof

/// Views in rows and columns, filled row by row.
public struct Grid<Content: View>: CanvasView {
  private enum Columns {
    case given([Length?])
    case adaptive(minimumWidth: Int)
  }

  private let columns: Columns
  private let spacing: Gap
  private let rowSpacing: Gap
  private let content: Content

  /// Creates a grid with these column widths. A `nil` column is as wide as its widest view.
  public init(
    columns: [Length?], spacing: Space = .md, rowSpacing: Space? = nil,
    @ViewBuilder content: () -> Content
  ) {
    self.columns = .given(columns.isEmpty ? [.fill] : columns)
    self.spacing = .step(spacing)
    self.rowSpacing = .step(rowSpacing ?? spacing)
    self.content = content()
  }

  /// Creates a grid with spacing in cells. By default, rows are half as many cells apart.
  @_disfavoredOverload
  public init(
    columns: [Length?], spacing: Int, rowSpacing: Int? = nil, @ViewBuilder content: () -> Content
  ) {
    self.columns = .given(columns.isEmpty ? [.fill] : columns)
    self.spacing = .cells(spacing)
    self.rowSpacing = .cells(rowSpacing ?? spacing / 2)
    self.content = content()
  }

  /// Creates a grid with as many equal columns as fit.
  public init(
    minimumColumnWidth: Int, spacing: Space = .md, rowSpacing: Space? = nil,
    @ViewBuilder content: () -> Content
  ) {
    columns = .adaptive(minimumWidth: min(max(minimumColumnWidth, 1), Size.unbounded))
    self.spacing = .step(spacing)
    self.rowSpacing = .step(rowSpacing ?? spacing)
    self.content = content()
  }

  /// Creates a grid with as many equal columns as fit, and spacing in cells.
  @_disfavoredOverload
  public init(
    minimumColumnWidth: Int, spacing: Int, rowSpacing: Int? = nil,
    @ViewBuilder content: () -> Content
  ) {
    columns = .adaptive(minimumWidth: min(max(minimumColumnWidth, 1), Size.unbounded))
    self.spacing = .cells(spacing)
    self.rowSpacing = .cells(rowSpacing ?? spacing / 2)
    self.content = content()
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let cells = cells(width: limit.width, in: context)
    let fills = sizing(along: .horizontal, in: context).isGreedy
    return Size(
      width: fills ? limit.width : cells.map(\.maxX).max() ?? 0, height: cells.last?.maxY ?? 0)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    guard axis == .horizontal else { return .content }
    guard case .given(let lengths) = columns else { return .flexible }
    return lengths.contains { $0?.sizing.isGreedy == true } ? .flexible : .content
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let cells = cells(width: canvas.size.width, in: context)
    for (subview, cell) in zip(context.subviews(content), cells) {
      subview.draw(on: canvas[cell], alignment: .topLeading)
    }
  }

  private func cells(width: Int, in context: ViewContext) -> [Rect] {
    let subviews = context.subviews(content)
    let gap = spacing.length(along: .horizontal, in: context.environment)
    let rowGap = rowSpacing.length(along: .vertical, in: context.environment)
    let widths = widths(of: subviews, in: width, gap: gap)
    var cells: [Rect] = []
    for start in stride(from: 0, to: subviews.count, by: widths.count) {
      let row = Array(zip(subviews[start...], widths))
      let height = row.map { $0.size(fitting: Size(width: $1, height: Size.unbounded)).height }
        .max()
      var origin = Point(x: 0, y: cells.last.map { $0.maxY + rowGap } ?? 0)
      for (_, width) in row {
        cells.append(Rect(origin: origin, size: Size(width: width, height: height ?? 0)))
        origin.x += width + gap
      }
    }
    return cells
  }

  private func widths(of subviews: [Subview], in width: Int, gap: Int) -> [Int] {
    let lengths: [Length?]
    switch columns {
    case .given(let given): lengths = given
    case .adaptive(let minimum):
      let count = min((width + gap) / (minimum + gap), subviews.count)
      lengths = Array(repeating: .fill, count: max(count, 1))
    }
    let requests = lengths.enumerated().map { column, length in
      if let length { return Allocation.Request(sizing: length.sizing, ideal: length.cells ?? 0) }
      let widest = stride(from: column, to: subviews.count, by: lengths.count)
        .map { subviews[$0].size(fitting: Size(width: width, height: Size.unbounded)).width }.max()
      return Allocation.Request(sizing: .content, ideal: widest ?? 0)
    }
    return Allocation.share(max(width - gap * (lengths.count - 1), 0), between: requests)
  }
}
