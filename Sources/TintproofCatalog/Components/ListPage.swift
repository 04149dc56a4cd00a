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
          List(cities, id: \.self,
            selection: $city) {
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
      Example(
        "Several rows",
        code: #"""
          @State var staged: Set = ["Plan.swift"]
          let files = ["Plan.swift", "Canary.swift"]
          List(files, id: \.self,
            selection: $staged) {
            Text($0)
          }
          """#
      ) { Live(Set(["Plan.swift", "PlanTests.swift"])) { changeList($0) } },
      Example(
        "A row style, and a menu on m",
        code: #"""
          struct Pointer: RowStyle {
            func makeBody(
              configuration row: Configuration)
              -> some View
            {
              HStack {
                Text(row.isSelected ? "→" : " ")
                row.label
              }
            }
          }
          """#
      ) { BranchList() },
      Example("No selection") {
        List(1..<1_000_001, id: \.self) { number in
          HStack(spacing: .md) {
            Text("#\(1_000_001 - number)").foreground(.muted)
            Text(["Paid", "Packed", "Shipped"][number % 3])
            Spacer()
            Text("$\(number * 37 % 180 + 9).00")
          }
        }
        .frame(height: 4)
      },
      .keys([
        "↑/↓, k/j": "move", "pgup/pgdn": "move a page", "home/end": "first or last",
        "enter": "open", "space, ctrl+click": "tick a row",
        "shift+↑/↓, shift+click": "tick a run of rows", "ctrl+a": "tick all or none",
        "m, right click": "open a row's menu",
      ]),
    ])

  private static let listedJobs: [(name: String, schedule: String)] = [
    ("Send invoices", "Monthly, on the 1st"), ("Back up orders", "Daily at 02:00"),
    ("Rotate keys", "Every 90 days"),
  ]

  private static func changeList(_ staged: Binding<Set<String>>) -> some View {
    let changes: [(name: String, added: Int, removed: Int)] = [
      ("Plan.swift", 24, 11), ("Canary.swift", 86, 20), ("PlanTests.swift", 41, 12),
      ("CHANGELOG.md", 13, 10),
    ]
    return Card("Staged: \(staged.wrappedValue.count) of \(changes.count)") {
      List(changes, id: \.name, selection: staged) { change in
        HStack {
          Text(change.name)
          Spacer()
          Text("+\(change.added)").foreground(.tone(.success))
          Text("−\(change.removed)").foreground(.tone(.error))
        }
      }
      .rowStyle(.tinted).frame(height: 4)
    }
  }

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

private struct BranchList: View {
  @State private var branches: [String] = ["main", "release/4.2", "fix/canary-timeout"]
  @State private var selection: String? = "release/4.2"
  @Environment(\.app) private var app: AppActions

  var body: some View {
    List(branches, id: \.self, selection: $selection) { branch in
      Text(branch).contextMenu {
        Command("Move to top") { branches = [branch] + branches.filter { $0 != branch } }
        Command("Copy name") { app.copy(branch) }
      }
    }
    .rowStyle(PointerRowStyle())
    .frame(height: 3)
  }
}

private struct PointerRowStyle: RowStyle {
  func makeBody(configuration row: Configuration) -> some View {
    HStack {
      Text(row.isSelected ? "→" : " ")
      row.label
    }
    .foreground(row.isSelected && row.isFocused ? .tone(.primary) : .text)
  }
}
