import TintproofUI

/// The overview's table of services.
struct ServiceTable: View {
  let count: Int
  /// The width of the page, which decides how many columns there are.
  let width: Int

  @State private var selection: String? = "checkout"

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
    Table(Self.rows.prefix(count), selection: $selection) {
      TableColumn<Row>("Service", value: \.id)
      if width >= 47 { TableColumn<Row>("Region", value: \.region).foreground(.muted) }
      if width >= 88 { TableColumn<Row>("Version", value: \.version).foreground(.muted) }
      TableColumn<Row>("Status") { Badge($0.status.title, tone: $0.status.tone, style: .subtle) }
      TableColumn<Row>("Latency", value: \.latency, width: 8, alignment: .trailing)
    }
    .frame(maxHeight: count + 2)
  }
}
