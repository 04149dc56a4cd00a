import TintproofUI

extension CatalogPage {
  static let splitView: CatalogPage = CatalogPage(
    "components/split-view", title: "Split view", summary: "Two panes, resized by key or by drag.",
    examples: [
      Example(
        "Side by side",
        code: """
          SplitView(position: .first(16)) {
            Text("orders")
          } second: {
            Text("1,204,551 rows")
          }
          .minimumSizes(first: 12, second: 20)
          """
      ) { Card { TableBrowser().frame(height: 7) } },
      Example(
        "One inside another",
        code: """
          @State var log = SplitPosition.second(3)
          SplitView(.vertical, position: $log) {
            SplitView { Text("Before") } second: {
              Text("After")
            }
          } second: { Text("Applied") }
          """
      ) { Card { Live(SplitPosition.second(2)) { configChange(log: $0) }.frame(height: 7) } },
      Example("Focused") {
        SplitView {
          pane("Staging", "4.3.0-rc.2", "Deployed 12 minutes ago")
        } second: {
          pane("Production", "4.2.1", "Deployed 3 days ago")
        }
        .frame(height: 3).focusPreview()
      },
      .keys([
        "←/→, ↑/↓": "move the focused divider", "home/end": "move it as far as it goes",
        "alt+arrow": "move it from inside a pane", "drag": "move it with the mouse",
      ]),
    ])

  private static func configChange(log: Binding<SplitPosition>) -> some View {
    SplitView(.vertical, position: log) {
      SplitView {
        pane("Before", "replicas: 4", "memory: 512 MB\ntimeout: 30 s")
      } second: {
        pane("After", "replicas: 6", "memory: 512 MB\ntimeout: 30 s")
      }
    } second: {
      ForEach(["web-5", "web-6"], id: \.self) { host in
        HStack {
          Icon.success.foreground(.tone(.success))
          Text("Started \(host) in Frankfurt")
        }
      }
    }
  }

  private static func pane(_ title: String, _ line: String, _ note: String) -> some View {
    VStack {
      Text(title).bold()
      Text(line)
      Text(note).foreground(.muted)
    }
  }
}

private struct TableBrowser: View {
  @State private var selection: String? = "orders"

  private static let tables: [(name: String, rows: String, columns: [String])] = [
    ("customers", "88,412", ["id uuid", "email text", "country char(2)", "joined_at timestamp"]),
    ("invoices", "961,007", ["id bigint", "order_id bigint", "due_on date", "is_paid boolean"]),
    (
      "orders", "1,204,551",
      ["id bigint", "customer_id uuid", "total numeric", "currency char(3)", "placed_at timestamp"]
    ),
    ("products", "3,180", ["sku text", "name text", "price numeric"]),
    ("refunds", "7,745", ["id bigint", "invoice_id bigint", "amount numeric"]),
    ("shipments", "1,187,330", ["id bigint", "order_id bigint", "carrier text"]),
  ]

  var body: some View {
    SplitView(position: .first(16)) {
      List(Self.tables, id: \.name, selection: $selection) { Text($0.name) }
    } second: {
      if let table = Self.tables.first(where: { $0.name == selection }) {
        VStack(spacing: .md) {
          row(Text(table.name).bold(), "\(table.rows) rows")
          VStack { ForEach(table.columns, id: \.self, content: column) }
        }
      }
    }
    .minimumSizes(first: 12, second: 20)
  }

  private func column(_ definition: String) -> some View {
    let name = definition.prefix { $0 != " " }
    return row(Text(String(name)), String(definition.dropFirst(name.count + 1)))
  }

  private func row(_ name: Text, _ detail: String) -> some View {
    HStack {
      name.lineLimit(1)
      Spacer()
      Text(detail).foreground(.muted).lineLimit(1)
    }
  }
}
