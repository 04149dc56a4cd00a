import Tintproof
import TintproofComponents
import TintproofViews

/// Gauges one under another, with their titles, meters and figures lined up.
///
/// ```swift
/// GaugeGroup {
///   for (core, load) in [0.42, 0.87].enumerated() { Gauge("Core \(core)", value: load) }
///   Gauge("Memory", value: 6e9, in: 0...16e9, format: .bytes)
/// }
/// ```
public struct GaugeGroup: View {
  private let gauges: [Gauge]

  /// Creates a group of the gauges in `content`, which may use `if` and `for`.
  public init(@ElementBuilder<Gauge> content: () -> [Gauge]) {
    var gauges = content()
    let columns = Gauge.Columns(for: gauges)
    for index in gauges.indices { gauges[index].columns = columns }
    self.gauges = gauges
  }

  public var body: some View {
    VStack(spacing: Space.none) {
      ForEach(gauges.indices, id: \.self) { gauges[$0] }
    }
  }
}
