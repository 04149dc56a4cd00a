import Tintproof
import TintproofComponents
import TintproofViews

/// A one-row meter for a level that rises and falls, such as load, memory or charge.
///
/// ```swift
/// Gauge("CPU", value: 0.82)
///   .threshold(above: 0.7, tone: .warning)
///   .threshold(above: 0.9, tone: .error)
/// ```
///
/// Put several in a ``GaugeGroup`` to line them up. For work that will finish, use `ProgressBar`.
public struct Gauge: CanvasView {
  private struct Threshold {
    let limit: Double
    let isUpper: Bool
    let tone: Tone

    func isReached(by value: Double) -> Bool { isUpper ? value >= limit : value <= limit }
  }

  /// The widths of the text on each side of the meter, which the gauges of a group share.
  struct Columns {
    let title: Int
    let figure: Int

    @MainActor
    init(for gauges: [Gauge]) {
      title = gauges.map(\.title.cellWidth).max() ?? 0
      figure = gauges.map(\.figureWidth).max() ?? 0
    }
  }

  private let title: String
  private let value: Double
  private let range: ClosedRange<Double>
  private let format: ChartFormat?
  private let tone: Tone
  private var thresholds: [Threshold] = []
  /// Set by a group.
  var columns: Columns?

  /// Creates a gauge as wide as its container.
  ///
  /// - Parameters:
  ///   - title: What is measured.
  ///   - value: The level. One that is not finite is shown as unknown.
  ///   - range: The levels of an empty meter and of a full one.
  ///   - format: How to write the value. By default it is a percentage of the range.
  ///   - tone: The meter's tone while no threshold is reached.
  public init(
    _ title: String, value: Double, in range: ClosedRange<Double> = 0...1,
    format: ChartFormat? = nil, tone: Tone = .primary
  ) {
    self.title = title
    self.value = value.isFinite ? value : .nan
    self.range = range
    self.format = format
    self.tone = tone
  }

  /// Marks `limit` on the meter. At or above it, the gauge takes `tone` and shows its icon.
  public func threshold(above limit: Double, tone: Tone) -> Gauge {
    adding(Threshold(limit: limit, isUpper: true, tone: tone))
  }

  /// Marks `limit` on the meter. At or below it, the gauge takes `tone` and shows its icon.
  public func threshold(below limit: Double, tone: Tone) -> Gauge {
    adding(Threshold(limit: limit, isUpper: false, tone: tone))
  }

  private func adding(_ threshold: Threshold) -> Gauge {
    var copy = self
    if threshold.limit.isFinite { copy.thresholds.append(threshold) }
    return copy
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let columns = columns ?? Columns(for: [self])
    return Size(width: columns.title + 20 + columns.figure, height: 1)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible(minimum: 8) : .content
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    canvas.addControl(Control(.gauge, label: title, value: summary(in: environment)))
    let columns = columns ?? Columns(for: [self])
    let row = canvas[row: 0]
    let figure = text(for: value)
    row.draw(figure, alignment: .trailing, ink: reached.map { .tone($0.tone) } ?? .text)
    if let reached {
      let icon = (Icon(status: reached.tone) ?? .dot).glyph(in: environment)
      let place = Point(x: row.size.width - figure.cellWidth - 2, y: 0)
      row.draw(mark: icon, at: place, stroke: .tone(reached.tone))
    }
    let end = row.size.width - columns.figure
    // In a narrow row the title gives way to the meter, but keeps half of the room.
    let titleWidth = min(columns.title, max(end - 10, end / 2))
    row[Rect(x: 0, y: 0, width: titleWidth, height: 1)].draw(title, alignment: .leading)
    let start = titleWidth > 0 ? titleWidth + 2 : 0
    drawMeter(on: row[Rect(x: start, y: 0, width: end - 1 - start, height: 1)])
  }

  private func drawMeter(on meter: Canvas) {
    let width = meter.size.width
    guard width > 0 else { return }
    func cells(upTo level: Double) -> Int {
      let share = share(of: level)
      return share > 0 ? max(Int((min(share, 1) * Double(width)).rounded()), 1) : 0
    }
    meter.fill(meter.bounds, with: .segmentTrack, stroke: .strong)
    let filled = Rect(x: 0, y: 0, width: cells(upTo: value), height: 1)
    meter.fill(filled, with: .segmentFill, stroke: .tone(reached?.tone ?? tone))
    // The icon stands for the thresholds that are reached, so only those ahead are marked.
    for threshold in thresholds
    where range.contains(threshold.limit) && !threshold.isReached(by: value) {
      let place = Point(x: min(cells(upTo: threshold.limit), width - 1), y: 0)
      meter.draw(mark: "|", at: place, stroke: .tone(threshold.tone))
    }
  }

  /// Of the thresholds that the value has reached, the one that it passed last.
  private var reached: Threshold? {
    thresholds.filter { $0.isReached(by: value) }.reduce(nil) { last, next in
      last.map { $0.isReached(by: next.limit) ? next : $0 } ?? next
    }
  }

  /// How far along the range `level` is. It is not finite if either is unusable.
  private func share(of level: Double) -> Double {
    range.isPlottable ? (level / 2 - range.lowerBound / 2) / range.halfSpan : .nan
  }

  private func text(for level: Double) -> String {
    format?.string(for: level)
      ?? ChartFormat.percent.string(for: (share(of: level) * 100).rounded() / 100)
  }

  /// Leaves room for an icon and the usual figures, so that the meter keeps its length as the value
  /// changes.
  private var figureWidth: Int {
    // The bounds are often round, and so shorter than a level with all of its digits.
    let uneven = range.lowerBound + range.halfSpan * 1.554
    let widths = [value, uneven, range.lowerBound, range.upperBound].map { text(for: $0).cellWidth }
    return (widths.max() ?? 0) + (thresholds.isEmpty ? 0 : 2)
  }

  private func summary(in environment: EnvironmentValues) -> String {
    guard value.isFinite else { return environment.localized(.noChartData) }
    guard let reached else { return text(for: value) }
    let phrase: Phrase = reached.isUpper ? .aboveThreshold : .belowThreshold
    return environment.localized(
      phrase.with("value", text(for: value)).with("limit", text(for: reached.limit)))
  }
}

extension Control.Role {
  /// A meter that shows a level.
  public static let gauge: Control.Role = Control.Role("gauge", takesFocus: false)
}
