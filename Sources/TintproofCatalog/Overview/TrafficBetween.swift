import TintproofUI

/// Two views, and between them a chart in the rows that a tall window has to spare.
struct TrafficBetween<Above: View, Below: View>: CanvasView {
  @ViewBuilder let above: Above
  @ViewBuilder let below: Below

  /// Fewer rows say nothing, and more would outweigh the rest of the page.
  private static var chartRows: ClosedRange<Int> { 4...10 }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let height = parts(width: limit.width, in: context).map(\.height).reduce(0, +)
    return Size(width: limit.width, height: height + context.environment.rows(.md))
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let (width, gap) = (canvas.size.width, context.environment.rows(.md))
    let spare = canvas.size.height - size(fitting: canvas.size, in: context).height - gap
    var parts = parts(width: width, in: context)
    if spare >= Self.chartRows.lowerBound {
      let height = min(spare, Self.chartRows.upperBound)
      parts.insert((context.subview(chart(height: height), id: "chart"), height), at: 1)
    }
    var y = 0
    for (view, height) in parts {
      view.draw(on: canvas[Rect(x: 0, y: y, width: width, height: height)])
      y += height + gap
    }
  }

  private func parts(width: Int, in context: ViewContext) -> [(view: Subview, height: Int)] {
    [context.subview(above, id: "above"), context.subview(below, id: "below")].map {
      ($0, $0.size(fitting: Size(width: width, height: Size.unbounded)).height)
    }
  }

  private func chart(height: Int) -> some View {
    VStack {
      HStack {
        Text("Requests by minute").textStyle(.heading2)
        Spacer()
        Text("last 4 hours").foreground(.muted)
      }
      Sparkline(
        Figure.requests.history, label: "Requests by minute", in: 15...115, height: height - 1)
    }
  }
}
