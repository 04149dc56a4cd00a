import TintproofComponents

/// A series that a ``Chart`` draws as a line. Use it for a value that changes over time.
///
/// ```swift
/// Chart { LineMark("Latency", values: [120, 135, 128, 190]) }
/// ```
public struct LineMark: Sendable {
  fileprivate let content: ChartContent

  /// Creates a line through evenly spaced `values`. One that is not finite leaves a gap. The `name`
  /// goes in the legend.
  public init(_ name: String = "", values: [Double]) {
    content = ChartContent(kind: .line, name: name, values: values)
  }
}

/// A series that a ``Chart`` draws as a line with the area between it and zero shaded. Use it for
/// an amount, or with ``Chart/stacked(_:)`` for the parts of a total.
///
/// ```swift
/// Chart { AreaMark("Memory", values: [2e9, 3e9, 2.5e9]) }.chartYAxis(format: .bytes)
/// ```
public struct AreaMark: Sendable {
  fileprivate let content: ChartContent

  /// Creates an area from evenly spaced `values`. One that is not finite leaves a gap. The `name`
  /// goes in the legend.
  public init(_ name: String = "", values: [Double]) {
    content = ChartContent(kind: .area, name: name, values: values)
  }
}

/// A series that a ``Chart`` draws as bars from zero. Use it to compare separate things.
///
/// ```swift
/// Chart { BarMark("Deploys", values: [4, 9, 6]) }.chartXAxis(labels: ["Mon", "Tue", "Wed"])
/// ```
public struct BarMark: Sendable {
  fileprivate let content: ChartContent

  /// Creates a bar for each of `values` that is finite. The `name` goes in the legend.
  public init(_ name: String = "", values: [Double]) {
    content = ChartContent(kind: .bar, name: name, values: values)
  }
}

/// One series of a ``Chart``. You write a ``LineMark``, an ``AreaMark`` or a ``BarMark``, and the
/// chart's builder turns it into this type.
public struct ChartContent: Equatable, Sendable {
  enum Kind {
    case line, area, bar
  }

  let kind: Kind
  let name: String
  let values: [Double]
}

extension ElementBuilder where Element == ChartContent {
  /// Adds a line to a chart.
  public static func buildExpression(_ mark: LineMark) -> [ChartContent] { [mark.content] }
  /// Adds an area to a chart.
  public static func buildExpression(_ mark: AreaMark) -> [ChartContent] { [mark.content] }
  /// Adds bars to a chart.
  public static func buildExpression(_ mark: BarMark) -> [ChartContent] { [mark.content] }
}
