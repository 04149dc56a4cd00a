import TintproofUI

private struct Invoice: Identifiable {
  let id: String
  let customer: String
  let status: String
  let dollars: Int

  var tone: Tone { status == "Paid" ? .success : status == "Late" ? .error : .info }

  static let recent: [Invoice] = [
    Invoice(id: "2041", customer: "Harbour Freight", status: "Paid", dollars: 940),
    Invoice(id: "2042", customer: "Alder & Finch", status: "Late", dollars: 615),
    Invoice(id: "2043", customer: "Kestrel Labs", status: "Sent", dollars: 480),
    Invoice(id: "2044", customer: "Moss Bakery", status: "Paid", dollars: 75),
    Invoice(id: "2045", customer: "Tidewater Co", status: "Paid", dollars: 320),
  ]
}

private struct InvoiceTable: View {
  @State private var invoices: SortedRows<Invoice> = SortedRows(
    Invoice.recent, order: TableOrder(\.dollars, isAscending: false))
  @State private var selection: String? = "2042"

  var body: some View {
    Table(invoices, selection: $selection, order: $invoices.order) {
      TableColumn("No.", value: \Invoice.id, width: 5).foreground(.muted)
      TableColumn("Customer", value: \Invoice.customer)
      TableColumn<Invoice>("Status", width: 8) { Badge($0.status, tone: $0.tone, style: .subtle) }
        .sortable(by: \.status)
      TableColumn<Invoice>("Amount", width: 8, alignment: .trailing) { "$\($0.dollars)" }
        .sortable(by: \.dollars)
    }
    .frame(height: 7)
  }
}

extension CatalogPage {
  static let table: CatalogPage = CatalogPage(
    "components/table", title: "Table", summary: "Rows of data to compare, sort and choose from.",
    examples: [
      .tryIt(isWide: true) { knobs in
        let striped = knobs.flag("striped")
        let state = knobs.state(among: .disabled)
        let label = knobs.text("label", "Shard")
        return Sample(
          "Table", "1..<5", #"id: \.self"#,
          closure: """
            {
              TableColumn(\(label.literal)) { "eu-\\($0)" }
              TableColumn("Host") { "10.0.4.\\($0)" }
              TableColumn("Volume") { "vol-\\($0)" }
            }
            """,
          modifiers: [striped.modifier, state.modifier]
        ) {
          Table(1..<5, id: \.self) {
            TableColumn<Int>(label.value) { "eu-\($0)" }
            TableColumn<Int>("Host") { "10.0.4.\($0)" }
            TableColumn<Int>("Volume") { "vol-\($0)" }
          }
          .striped(striped.value).disabled(state == .disabled).frame(height: 6)
        }
      },
      Example(
        "Sorting and selection",
        code: #"""
          @State var rows =
            SortedRows(["api", "web"])
          Table(rows, id: \.self,
            order: $rows.order) {
            TableColumn("Service", value: \.self)
            TableColumn<String>("Length") {
              "\($0.count)"
            }
              .sortable(by: \.count)
          }
          """#
      ) { InvoiceTable() },
      Example(
        "Several rows",
        code: #"""
          @State var ids: Set = [2]
          Table(1..<9, id: \.self,
            selection: $ids) {
            TableColumn("Shard") { "shard-\($0)" }
          }
          """#
      ) {
        Live(Set(["2041", "2043"])) { ticked in
          Table(Invoice.recent, selection: ticked) {
            TableColumn("Customer", value: \Invoice.customer)
            TableColumn<Invoice>("Amount", alignment: .trailing) { "$\($0.dollars)" }
          }
          .frame(height: 7)
        }
      },
      Example(
        "A million rows, too wide, with a pinned column",
        code: #"""
          Table(1..<1_000_001, id: \.self) {
            TableColumn("Request", value: \.self)
              .pinned()
            TableColumn("Path") {
              "/v1/orders/\($0)"
            }
          }
          .striped()
          """#
      ) { requests.frame(height: 7) },
      Example("Empty") {
        Table([Invoice]()) {
          TableColumn("Customer", value: \Invoice.customer)
          TableColumn("Status", value: \Invoice.status)
        }
        .whenEmpty { EmptyState("No invoices yet", message: "The first goes out on 1 March.") }
        .frame(height: 6)
      },
      .keys([
        "↑/↓": "move", "←/→": "show more columns", "s": "sort by the next column",
        "S": "reverse the order", "space": "tick a row", "shift+↑/↓": "tick a run of rows",
        "ctrl+a": "tick all or none", "enter": "open",
      ]),
    ])

  private static var requests: some View {
    Table(1..<1_000_001, id: \.self) {
      TableColumn("Request", value: \.self, width: 7).foreground(.muted).pinned()
      TableColumn<Int>("Path", width: 20) { "/v1/orders/\($0 * 7919 % 100_000)" }
      TableColumn<Int>("Time", width: 6, alignment: .trailing) { "\($0 * 37 % 180 + 9) ms" }
      TableColumn<Int>("Region", width: 16) { ["eu-central-1", "us-west-2", "ap-south-1"][$0 % 3] }
      TableColumn<Int>("Client", width: 20) { "checkout-web/4.\($0 % 7)" }
    }
    .striped()
  }
}
