import Tintproof
import TintproofViews

/// A small bar chart of a trend, as wide as its container.
///
/// If there are more values than columns, each column shows the greatest of its values, so no peak
/// is lost. A value that is not finite leaves a gap.
///
/// ```swift
/// Sparkline([12, 18, 15, 31, 24], label: "Requests", height: 2, tone: .success)
/// ```
public struct Sparkline: CanvasView {
  private let values: [Double]
  private let label: String
  private let range: ClosedRange<Double>?
  private let height: Int
  private let tone: Tone

  /// Creates a chart `height` rows high. Its bars span `range`, or else the least value to the
  /// greatest. The `label` is for assistive tools.
  public init(
    _ values: [Double], label: String = "", in range: ClosedRange<Double>? = nil, height: Int = 1,
    tone: Tone = .primary
  ) {
    self.values = values
    self.label = label
    self.tone = tone
    self.range = range.flatMap { $0.lowerBound.isFinite && $0.upperBound.isFinite ? $0 : nil }
    self.height = min(max(height, 1), Size.unbounded)
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: min(values.count, 40), height: height)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible : .content
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let finite = values.filter(\.isFinite)
    canvas.addControl(Control(.chart, label: label, value: finite.last.map { "\($0)" } ?? ""))
    let width = canvas.size.width
    let rows = canvas.size.height
    guard let least = finite.min(), let greatest = finite.max() else {
      return canvas.fill(
        Rect(x: 0, y: rows - 1, width: width, height: 1), with: .noData, stroke: .border)
    }
    guard rows > 0 else { return }
    let blocks = Array(context.environment.glyphSet == .ascii ? "__..--=#" : "▁▂▃▄▅▆▇█")
    for x in 0..<width {
      let start = x * values.count / width
      let bucket = values[start..<max((x + 1) * values.count / width, start + 1)]
      var peak = -Double.infinity
      for value in bucket where value.isFinite { peak = max(peak, value) }
      guard peak.isFinite else { continue }
      let share = Self.share(of: peak, in: range ?? least...greatest)
      // The smallest value is one eighth of a cell high, so that it does not look like a gap.
      let eighths = 1 + Int((share * Double(rows * 8 - 1)).rounded())
      let (whole, rest) = (eighths - 1).quotientAndRemainder(dividingBy: 8)
      canvas.draw(mark: blocks[rest], at: Point(x: x, y: rows - 1 - whole), stroke: .tone(tone))
      guard whole > 0 else { continue }
      let bar = Rect(x: x, y: rows - whole, width: 1, height: whole)
      canvas.fill(bar, with: blocks[7], stroke: .tone(tone))
    }
  }

  /// The height of a bar, from 0 to 1. A constant series is drawn at half height, or at the bottom
  /// if it is zero.
  private static func share(of value: Double, in range: ClosedRange<Double>) -> Double {
    // Halve the values, so that the difference of very large ones does not overflow.
    let span = range.upperBound / 2 - range.lowerBound / 2
    guard span > 0 else { return value == 0 ? 0 : 0.49 }
    return min(max((value / 2 - range.lowerBound / 2) / span, 0), 1)
  }
}

extension Control.Role {
  /// A chart of numbers.
  public static let chart: Control.Role = Control.Role("chart", takesFocus: false)
}
