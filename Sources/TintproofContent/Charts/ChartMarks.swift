import TintproofComponents

/// A series that a ``Chart`` draws as a line.
public struct LineMark: Sendable {
  fileprivate let content: ChartContent

  /// Creates a line through evenly spaced `values`. One that is not finite leaves a gap. The `name`
  /// goes in the legend.
  public init(_ name: String = "", values: [Double]) {
    content = ChartContent(kind: .line, name: name, values: values)
  }
}

/// A series that a ``Chart`` draws as a line with the area between it and zero shaded.
public struct AreaMark: Sendable {
  fileprivate let content: ChartContent

  /// Creates an area from evenly spaced `values`. One that is not finite leaves a gap. The `name`
  /// goes in the legend.
  public init(_ name: String = "", values: [Double]) {
    content = ChartContent(kind: .area, name: name, values: values)
  }
}

/// A series that a ``Chart`` draws as bars from zero.
public struct BarMark: Sendable {
  fileprivate let content: ChartContent

  /// Creates a bar for each of `values` that is finite. The `name` goes in the legend.
  public init(_ name: String = "", values: [Double]) {
    content = ChartContent(kind: .bar, name: name, values: values)
  }
}

/// One series of a ``Chart``: a ``LineMark``, an ``AreaMark`` or a ``BarMark``.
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
