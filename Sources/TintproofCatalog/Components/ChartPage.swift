import TintproofUI

extension CatalogPage {
  static let chart: CatalogPage = CatalogPage(
    "components/chart", title: "Chart", summary: "Lines, areas and bars with axes, and gauges."
  ) { ChartDashboard() }
}

/// The charts have titles of their own and suit narrow columns, so they are not laid out as examples.
private struct ChartDashboard: View {
  var body: some View {
    Grid(minimumColumnWidth: 44, spacing: .lg, rowSpacing: .md) {
      network
      responseTime
      deploys
      VStack(spacing: .md) {
        Text("Build machine").bold()
        MachineGauges()
      }
      orders
      cacheHits
      subscribers
      VStack(spacing: .md) {
        Chart("Queue depth, with gaps") {
          LineMark(values: [14, 22, 19, 31, 27, .nan, 24, .nan, 12, 17, 33, 38, 29])
        }
        .frame(height: 6)
        Chart("Refunds") { BarMark(values: []) }.frame(height: 5)
      }
      Example(
        "A chart in Swift",
        code: """
          Chart("Deploys") {
            BarMark("Test", values: [31, 38])
            BarMark("Live", values: [12, 21])
          }
          .chartXAxis(labels: ["Mon", "Tue"])
          """
      ) {}
      Example(
        "Gauges in Swift",
        code: """
          GaugeGroup {
            Gauge("Disk", value: 0.41)
            Gauge("CPU", value: 0.78)
              .threshold(above: 0.7, tone: .error)
          }
          """
      ) {}
    }
  }

  private var network: Chart {
    Chart("Network") {
      AreaMark("Received", values: readings(around: 5_600_000, swing: 0.42, phase: 3.6))
      AreaMark("Sent", values: readings(around: 2_300_000, swing: 0.8, phase: 3.3))
    }
    .chartYAxis(format: .bytes)
    .chartXAxis(domain: -60...0, format: .duration)
  }

  private var responseTime: Chart {
    Chart("Response time") {
      LineMark("p99", values: readings(around: 0.3, swing: 0.3, phase: 0.4))
      LineMark("p90", values: readings(around: 0.15, swing: 0.3, phase: 0.9))
      LineMark("p50", values: readings(around: 0.055, swing: 0.3, phase: 1.5))
    }
    .chartYAxis(format: .duration)
    .chartXAxis(domain: 32_400...46_800, format: .timeOfDay)
  }

  private var deploys: Chart {
    Chart("Deploys") {
      BarMark("Test", values: [31, 38, 27, 35, 19])
      BarMark("Live", values: [12, 21, 16, 24, 6])
    }
    .chartXAxis(labels: ["Mon", "Tue", "Wed", "Thu", "Fri"])
  }

  private var orders: Chart {
    Chart("Orders an hour") {
      AreaMark("Today", values: readings(around: 540, swing: 0.5, phase: 2.1))
      LineMark("Last week", values: readings(around: 380, swing: 0.45, phase: 0.2))
    }
    .chartXAxis(domain: 32_400...46_800, format: .timeOfDay)
  }

  private var cacheHits: Chart {
    Chart("Cache hits") { AreaMark(values: readings(around: 0.7, swing: 0.3, phase: 1.2)) }
      .chartYScale(domain: 0...1)
      .chartYAxis(format: .percent)
      .chartXAxis(domain: -60...0, format: .duration)
  }

  private var subscribers: Chart {
    Chart("Subscribers") {
      BarMark("New", values: [420, 510, 640, 580, 790, 930])
      BarMark("Returned", values: [260, 240, 330, 410, 380, 520])
      BarMark("Left", values: [-240, -310, -480, -260, -220, -350])
    }
    .stacked()
    .chartXAxis(labels: ["Jan", "Feb", "Mar", "Apr", "May", "Jun"])
  }

  /// A minute of a measurement that drifts and flickers around `level`, the same on every run.
  private func readings(around level: Double, swing: Double, phase: Double) -> [Double] {
    /// A smooth wave between -1 and 1, made of two parabolas.
    func wave(_ turns: Double) -> Double {
      let part = turns.truncatingRemainder(dividingBy: 1) * 2 - 1
      return 4 * part * (1 - abs(part))
    }
    return (0...60).map { second in
      let time = Double(second) + phase * 10
      let drift = 0.62 * wave(time / 47) + 0.28 * wave(time / 17) + 0.1 * wave(time / 6.3)
      return level * (1 + swing * drift)
    }
  }
}

private struct MachineGauges: View {
  private static let gibibyte: Double = 1_073_741_824

  var body: some View {
    GaugeGroup {
      for (core, load) in [0.34, 0.78, 0.52, 0.97, 0.21, 0.45].enumerated() {
        Gauge("Core \(core + 1)", value: load)
          .threshold(above: 0.7, tone: .warning)
          .threshold(above: 0.9, tone: .error)
      }
      Gauge("Memory", value: 9.4 * Self.gibibyte, in: 0...16 * Self.gibibyte, format: .bytes)
      Gauge("Disk", value: 212 * Self.gibibyte, in: 0...512 * Self.gibibyte, format: .bytes)
      Gauge("Battery", value: 0.64, tone: .success).threshold(below: 0.2, tone: .error)
      Gauge("Fan", value: .nan)
    }
  }
}
