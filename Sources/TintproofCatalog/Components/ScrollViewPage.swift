import TintproofUI

extension CatalogPage {
  static let scrollView: CatalogPage = CatalogPage(
    "components/scroll-view", title: "Scroll view", summary: "A window onto content of any length.",
    examples: [
      Example(
        "A million rows, both ways",
        code: #"""
          ScrollView([.horizontal, .vertical]) {
            LazyVStack {
              ForEach(0..<1_000_000) {
                Text("Row \($0)")
              }
            }
          }
          """#
      ) { RequestLog() },
      Example(
        "Following the end",
        code: #"""
          @State var position = ScrollPosition.end
          ScrollView(position: $position) {
            Text("Compiling…")
          }
          .followsEnd()
          Text(position.isAtEnd
            ? "Following" : "Paused")
          """#
      ) { DeployLog() },
      Example(
        "Going to a row",
        code: #"""
          @State var position = ScrollPosition.top
          Button("2.0") {
            position.scrollTo(
              id: "2.0", anchor: .top)
          }
          """#
      ) { ReleaseNotes() },
      .keys([
        "↑/↓, ←/→": "scroll", "pgup/pgdn": "scroll a page",
        "home/end": "go to the start or the end",
        "shift+wheel": "scroll sideways",
      ]),
    ])
}

private struct RequestLog: View {
  @State private var position: ScrollPosition = .top

  var body: some View {
    Card("access.log") {
      ScrollView([.horizontal, .vertical], position: $position) {
        LazyVStack { ForEach(1..<1_000_001, content: request) }
      }
      .frame(height: 8)
    }
    Text("Lines \(position.visibleRows.lowerBound + 1)–\(position.visibleRows.upperBound)")
      .foreground(.muted)
  }

  private func request(_ number: Int) -> Text {
    let status =
      number % 11 == 5
      ? Text("503").foreground(.tone(.error)).bold() : Text("200").foreground(.tone(.success))
    let path = ["orders", "prices", "stocks"][number % 3]
    let region = ["eu-central-1", "eu-central-2", "ca-central-1"][number / 2 % 3]
    let details = Text(
      "\(number * 37 % 90 + 10) ms  \(region)  checkout-web/4.\(number % 7)  "
        + "trace=\(String(0x1000_0000 + number * 48_271_013 % 0xe000_0000, radix: 16))  "
        + "cache=\(number % 4 == 0 ? "miss" : "hit")")
    return status + Text("  GET /v1/\(path)/\(10_000 + number * 7919 % 90_000)  ")
      + details.foreground(.muted)
  }
}

private struct DeployLog: View {
  @State private var position: ScrollPosition = .end
  @State private var count: Int = 24

  private static let steps: [String] = ["Drained", "Updated", "Checked", "Resumed"]

  var body: some View {
    Card("Rolling out 4.2") {
      ScrollView(position: $position) { LazyVStack { ForEach(0..<count, content: step) } }
        .followsEnd().frame(height: 8)
    }
    HStack(spacing: .md) {
      Button("Next host", variant: .secondary) { count += Self.steps.count }
      Spacer()
      Badge(
        position.isAtEnd ? "Following" : "Paused", tone: position.isAtEnd ? .success : .warning,
        style: .subtle)
    }
  }

  private func step(_ index: Int) -> some View {
    HStack {
      Text("✓").foreground(.tone(.success))
      Text("\(Self.steps[index % Self.steps.count]) web-\(index / Self.steps.count + 1)")
      Spacer()
      Text("\(index * 7 % 9 + 1).\(index * 3 % 10) s").foreground(.muted)
    }
  }
}

private struct ReleaseNotes: View {
  @State private var position: ScrollPosition = .top

  private static let releases: [(version: String, notes: String)] = [
    ("2.2", "Invoices can be paid in parts. Each payment shows on the customer's statement."),
    ("2.1", "Search finds orders by postcode."),
    ("2.0", "Prices are kept in each currency, so a change of rate no longer moves an open quote."),
    ("1.9", "Exports run in the background, and send a link when they are ready."),
    ("1.8", "Refunds go back to the card that paid."),
  ]

  var body: some View {
    Card("Release notes") {
      ScrollView(position: $position) {
        LazyVStack(spacing: .md) {
          ForEach(Self.releases, id: \.version) { release in
            VStack {
              Text("Version \(release.version)").bold()
              Text(release.notes).foreground(.muted)
            }
          }
        }
      }
      .frame(height: 6)
    }
    HStack {
      Button("Latest", variant: .secondary) { position = .top }
      Button("Version 2.0", variant: .secondary) { position.scrollTo(id: "2.0", anchor: .top) }
    }
  }
}
