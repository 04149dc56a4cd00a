import Tintproof
import TintproofComponents
import TintproofViews

/// Draws series of numbers as lines, areas and bars, with axes and a legend.
///
/// ```swift
/// Chart("Response time") {
///   AreaMark("Median", values: [0.12, 0.14, 0.11, 0.19])
///   LineMark("Slowest", values: [0.31, 0.42, .nan, 0.58])
/// }
/// .chartYAxis(format: .duration)
/// .chartXAxis(labels: ["Mon", "Tue", "Wed", "Thu"])
/// ```
///
/// A chart fills the room that it is given, and is 12 rows high in a scroll view. Its series take
/// the theme's chart colours in order. Where colour cannot tell them apart, each has its own glyph.
public struct Chart: CanvasView {
  private let title: String
  private let series: [ChartContent]
  private var isStacked: Bool = false
  private var hidesLegend: Bool = false
  private var yDomain: ClosedRange<Double>?
  private var yFormat: ChartFormat = .number
  private var xAxis: XAxis?

  /// Creates a chart of the ``LineMark``, ``AreaMark`` and ``BarMark`` values in `content`, which
  /// may use `if` and `for`.
  public init(_ title: String = "", @ElementBuilder<ChartContent> content: () -> [ChartContent]) {
    self.title = title
    series = content()
  }

  /// Puts each series of bars on top of the one before, and likewise each area. Otherwise bars stand
  /// side by side, and areas overlap.
  public func stacked(_ isStacked: Bool = true) -> Chart { changing { $0.isStacked = isStacked } }

  /// Fixes the range of the y axis, which otherwise covers the values and zero. A value outside it
  /// is drawn at its edge. A range that is infinite or has no height is ignored.
  public func chartYScale(domain: ClosedRange<Double>) -> Chart {
    changing { $0.yDomain = domain.isPlottable ? domain : nil }
  }

  /// Sets how the y axis and the spoken summary write values.
  public func chartYAxis(format: ChartFormat) -> Chart { changing { $0.yFormat = format } }

  /// Names each position on the x axis. If the labels do not all fit, they are cut or thinned out.
  public func chartXAxis(labels: [String]) -> Chart {
    changing { $0.xAxis = labels.isEmpty ? nil : .categories(labels) }
  }

  /// Labels the x axis with round numbers. The first value is at the start of `domain`, and the last
  /// at its end.
  public func chartXAxis(domain: ClosedRange<Double>, format: ChartFormat = .number) -> Chart {
    changing { $0.xAxis = .numbers(domain, format) }
  }

  /// Leaves out the legend, which otherwise lists every series that has a name.
  public func chartLegendHidden(_ isHidden: Bool = true) -> Chart {
    changing { $0.hidesLegend = isHidden }
  }

  private func changing(_ change: (inout Chart) -> Void) -> Chart {
    var copy = self
    change(&copy)
    return copy
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 40, height: 12)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let data = context.state(ChartData()).value
    data.update(series, isStacked: isStacked)
    let label = title.isEmpty ? environment.localized(.chart) : title
    canvas.addControl(Control(.chart, label: label, value: summary(of: data, in: environment)))
    guard !canvas.visibleRows.isEmpty else { return }

    // On a fill or the selection, every stroke has the same colour.
    let hasColor = if case .surface = canvas.ground { environment.paintsSurfaces } else { false }
    let styles = SeriesStyle.styles(
      for: series, hasColor: hasColor, isASCII: environment.glyphSet == .ascii)
    let whole = canvas[Rect(size: canvas.size.clamped(to: Frame.sizeLimit))]
    let rest = drawTitleAndLegend(on: whole, styles: styles, in: environment)
    if data.isEmpty {
      drawEmptyState(on: rest, in: environment)
    } else {
      drawAxesAndPlot(of: data, on: rest, styles: styles, in: environment)
    }
  }

  private func summary(of data: ChartData, in environment: EnvironmentValues) -> String {
    guard !data.isEmpty else { return environment.localized(.noChartData) }
    return zip(series, data.summaries).map { content, summary in
      let figures = Phrase.seriesSummary.with("least", yFormat.string(for: summary.least))
        .with("greatest", yFormat.string(for: summary.greatest))
        .with("last", yFormat.string(for: summary.last))
      let text = environment.localized(summary.count > 0 ? figures : .noChartData)
      return content.name.isEmpty ? text : "\(content.name): \(text)"
    }.joined(separator: "; ")
  }

  /// Returns the room that is left. The legend goes beside the title if it fits, or else at the
  /// bottom. A very short chart keeps its rows for the data.
  private func drawTitleAndLegend(
    on canvas: Canvas, styles: [SeriesStyle], in environment: EnvironmentValues
  ) -> Canvas {
    let size = canvas.size
    guard size.height >= 4 else { return canvas }
    let room = Size(width: size.width, height: hidesLegend ? 0 : size.height / 4)
    let legend = ChartLegend(series, styles: styles, fitting: room, in: environment)
    let gap = size.height >= 10 ? 1 : 0
    var insets = Insets()
    if !title.isEmpty {
      canvas[row: 0].draw(title, alignment: .leading, attributes: .bold)
      insets.top = 1 + gap
    }
    if !title.isEmpty, legend.fitsOneRow(of: size.width - title.cellWidth - 3) {
      legend.draw(on: canvas.inset(by: Insets(leading: size.width - legend.size.width)))
    } else if legend.size.height > 0 {
      legend.draw(on: canvas.inset(by: Insets(top: size.height - legend.size.height)))
      insets.bottom = legend.size.height + gap
    }
    return canvas.inset(by: insets)
  }

  /// An empty grid, so that the screen keeps its shape when the first values arrive.
  private func drawEmptyState(on canvas: Canvas, in environment: EnvironmentValues) {
    let baseline = canvas.size.height - (xAxis != nil && canvas.size.height >= 4 ? 2 : 1)
    let middle = baseline / 2
    for y in stride(from: middle % 2, to: baseline - 1, by: 2) {
      drawGridLine(on: canvas[row: y], in: environment)
    }
    canvas[row: baseline].drawLine(along: .horizontal, style: .light, stroke: .strong)
    let message = " \(environment.localized(.noChartData)) "
    canvas[row: middle].draw(message, alignment: .center, ink: .muted)
  }

  /// Without colour, a grid would be as strong as the data.
  private func drawGridLine(on row: Canvas, in environment: EnvironmentValues) {
    guard environment.paintsSurfaces else { return }
    row.fill(row.bounds, with: environment.glyphSet == .ascii ? "." : "─", stroke: .border)
  }

  private func drawAxesAndPlot(
    of data: ChartData, on canvas: Canvas, styles: [SeriesStyle], in environment: EnvironmentValues
  ) {
    guard !canvas.bounds.isEmpty else { return }
    let rows = canvas.size.height - (xAxis != nil && canvas.size.height >= 4 ? 1 : 0)
    let yScale = ValueScale(
      domain: yDomain ?? (data.extent.isPlottable ? data.extent : 0...1), isFixed: yDomain != nil,
      rows: rows, steps: yFormat.steps)
    let gutter = drawLabels(of: yScale, on: canvas)
    let area = canvas[Rect(x: gutter, y: 0, width: canvas.size.width - gutter, height: rows)]
    for tick in yScale.ticks { drawGridLine(on: area[row: rows - 1 - tick.row], in: environment) }
    area[row: rows - 1 - yScale.baseline].drawLine(
      along: .horizontal, style: .light, stroke: .strong)

    let bars = data.indexes(of: .bar).count
    let xScale = ColumnScale(
      count: data.count, width: area.size.width, barsPerSlot: isStacked ? min(bars, 1) : bars)
    Plot(
      canvas: area, data: data, styles: styles, xScale: xScale, yScale: yScale,
      isMirrored: environment.layoutDirection == .rightToLeft
    ).draw()
    let room = XAxis.Room(columns: 0..<area.size.width, ellipsis: canvas.glyph(of: .ellipsis))
    for label in xAxis?.labels(count: data.count, scale: xScale, room: room) ?? [] {
      canvas.draw(label.text, at: Point(x: gutter + label.columns.lowerBound, y: rows), ink: .muted)
    }
  }

  /// Returns the columns that the labels take. They are left out if that would be most of the chart.
  private func drawLabels(of scale: ValueScale, on canvas: Canvas) -> Int {
    let labels = scale.ticks.map { yFormat.label(for: $0.value, step: scale.step) }
    guard let width = labels.map(\.cellWidth).max(), width < canvas.size.width / 2 else { return 0 }
    for (tick, label) in zip(scale.ticks, labels) {
      canvas[Rect(x: 0, y: scale.rows - 1 - tick.row, width: width, height: 1)]
        .draw(label, alignment: .trailing, ink: .muted)
    }
    return width + 1
  }
}
