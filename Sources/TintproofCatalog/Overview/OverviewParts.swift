import TintproofUI

/// A headline number of the overview, with its recent history.
struct Metric {
  let title: String
  let value: String
  let unit: String
  let change: String
  let tone: Tone
  let history: [Double]

  static let requests: Metric = Metric(
    title: "Requests", value: "1.28", unit: "M", change: "↑ 12%", tone: .primary,
    history: wave(period: 74, rise: 40))

  static let all: [Metric] = [
    requests,
    Metric(
      title: "Latency", value: "42", unit: "ms", change: "↓ 8%", tone: .accent,
      history: wave(period: 100, rise: -20)),
    Metric(
      title: "Uptime", value: "99.9", unit: "%", change: "30 days", tone: .success,
      history: wave(period: 90, rise: 30)),
    Metric(
      title: "Spend", value: "864", unit: "USD", change: "↓ 3%", tone: .info,
      history: wave(period: 60, rise: 10)),
  ]

  @MainActor var summary: some View {
    HStack {
      Text("\(value)\(unit)").bold()
      Spacer()
      Text(change).foreground(.muted)
    }
  }

  /// Sample data: a daily wave, a steady trend, and a little noise that is the same in every run.
  private static func wave(period: Int, rise: Double) -> [Double] {
    (0..<240).map { step in
      let phase = Double(step % period) / Double(period)
      let peak = 16 * phase * phase * (1 - phase) * (1 - phase)
      return 25 + 40 * peak + rise * Double(step) / 240 + Double(step * step % 7)
    }
  }
}

struct MetricCard: View {
  let metric: Metric

  var body: some View {
    Card(metric.title) {
      HStack(alignment: .bottom) {
        DisplayText(metric.value)
        Text(metric.unit).foreground(.muted)
        Spacer()
      }
      .padding(.top)
      HStack {
        Sparkline(metric.history, label: metric.title, in: 20...125, tone: metric.tone)
        Text(metric.change).foreground(.muted)
      }
    }
  }
}

/// The overview's table of services.
struct ServiceTable: View {
  let count: Int
  /// The width of the page, which decides how many columns there are.
  let width: Int
  @Binding var selection: String?

  private struct Row: Identifiable {
    let id: String
    let region: String
    let version: String
    let latency: String
    var status: (title: String, tone: Tone) = ("Live", .success)
  }

  private static let rows: [Row] = [
    Row(id: "checkout", region: "Oregon", version: "4.2.0", latency: "42 ms"),
    Row(
      id: "search", region: "Tokyo", version: "4.1.3", latency: "1240 ms",
      status: ("Slow", .warning)),
    Row(
      id: "billing", region: "Frankfurt", version: "4.2.0", latency: "–", status: ("Failed", .error)
    ),
    Row(
      id: "mailer", region: "Dublin", version: "4.1.3", latency: "131 ms", status: ("Queued", .info)
    ),
    Row(id: "gateway", region: "Frankfurt", version: "4.2.0", latency: "8 ms"),
    Row(id: "images", region: "Tokyo", version: "4.2.0", latency: "67 ms"),
    Row(id: "ledger", region: "Dublin", version: "4.2.0", latency: "23 ms"),
    Row(id: "reports", region: "Mumbai", version: "4.1.3", latency: "215 ms"),
    Row(id: "webhooks", region: "São Paulo", version: "4.2.0", latency: "54 ms"),
  ]

  var body: some View {
    // A row that was selected in a wider window stays in the table, so that it stays selected.
    let selectedIndex = Self.rows.firstIndex { $0.id == selection } ?? 0
    Table(Self.rows.prefix(max(count, selectedIndex + 1)), selection: $selection) {
      TableColumn<Row>("Service", value: \.id)
      if width >= 47 { TableColumn<Row>("Region", value: \.region).foreground(.muted) }
      if width >= 88 { TableColumn<Row>("Version", value: \.version).foreground(.muted) }
      TableColumn<Row>("Status") { Badge($0.status.title, tone: $0.status.tone, style: .subtle) }
      TableColumn<Row>("Latency", value: \.latency, width: 8, alignment: .trailing)
    }
    .identifier("services")
    .frame(maxHeight: count + 2)
  }
}
