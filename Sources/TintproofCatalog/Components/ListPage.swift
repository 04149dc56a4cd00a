import TintproofUI

extension CatalogPage {
  static let list: CatalogPage = CatalogPage(
    "components/list", title: "List", summary: "Rows to choose from, however many there are.",
    examples: [
      Example(
        "With headings",
        code: #"""
          @State var city: String? = "Dublin"
          let cities = ["Dublin", "Frankfurt"]
          List(cities, id: \.self, selection: $city) {
            Text($0)
          }
          """#
      ) { Card("Regions") { Live(String?.some("Frankfurt")) { regionList($0) } } },
      Example("Focused, with taller rows") {
        List(listedJobs, id: \.name, selection: .constant("Back up orders")) { job in
          Text(job.name)
          Text(job.schedule).foreground(.muted)
        }
        .rowHeight(2).focusPreview().frame(height: 6)
      },
      .keys([
        "↑/↓, k/j": "move", "pgup/pgdn": "move a page", "home/end": "first or last",
        "enter": "open",
      ]),
    ])

  private static let listedJobs: [(name: String, schedule: String)] = [
    ("Send invoices", "Monthly, on the 1st"), ("Back up orders", "Daily at 02:00"),
    ("Rotate keys", "Every 90 days"),
  ]

  private static func regionList(_ selection: Binding<String?>) -> some View {
    let rows = ["Europe", "Dublin", "Frankfurt", "Paris", "Asia", "Mumbai", "Seoul", "Tokyo"]
    let headings: Set<String> = ["Europe", "Asia"]
    return List(rows, id: \.self, selection: selection) { name in
      if headings.contains(name) {
        Text(name).textStyle(.heading3).foreground(.muted)
      } else {
        Text(name)
      }
    }
    .selectable { !headings.contains($0) }
    .frame(height: 6)
  }
}
