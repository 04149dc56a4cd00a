import TintproofUI

extension CatalogPage {
  static let navigation: CatalogPage = CatalogPage(
    "components/navigation", title: "Navigation",
    summary: "Screens that open, and go back as they were.",
    examples: [
      Example(
        "Links to views",
        code: """
          NavigationStack {
            NavigationLink("Billing") {
              Text("Team plan")
              Text("Next invoice: 1 March")
            }
            .navigationTitle("Settings")
          }
          """
      ) { Card { AccountSettings().frame(height: 7) } },
      Example(
        "A path of values",
        code: #"""
          @State var path = [482]
          NavigationStack(path: $path) {
            NavigationLink("Latest", value: 482)
              .navigationDestination(
                for: Int.self
              ) { Text("Deploy \($0) is live") }
          }
          """#
      ) { Card { DeployBrowser(path: [482]).frame(height: 7) } },
      Example("A trail that is too long") {
        DeployBrowser(path: [482, 481, 480, 479]).frame(height: 7).inert()
      },
      .keys([
        "enter, space": "open a link", "esc": "go back",
        "click": "go back to a title of the breadcrumb",
      ]),
    ])
}

private struct AccountSettings: View {
  @State private var emailsFailures: Bool = true
  @State private var emailsSummary: Bool = false

  var body: some View {
    NavigationStack {
      VStack {
        link("Notifications", emailsFailures || emailsSummary ? "By email" : "Off") {
          Toggle("When a deploy fails", isOn: $emailsFailures)
          Toggle("A summary each Monday", isOn: $emailsSummary)
        }
        link("Billing", "Team plan") {
          Text("The next invoice is for €240, on 1 March.")
          Text("It goes to the card that ends in 4242.").foreground(.muted)
        }
        link("Regions", "3 in use") {
          ForEach(["Frankfurt", "Oregon", "Sydney"], id: \.self) { region in
            NavigationLink(region) { Text("All hosts in \(region) are healthy.") }
          }
        }
        link("Domains", "shop.example") { Text("Its certificate renews in 41 days.") }
        link("Access tokens", "None") { Text("No token can deploy this project.") }
      }
      .navigationTitle("Settings")
    }
  }

  private func link(
    _ title: String, _ summary: String, @ViewBuilder screen: @escaping () -> some View
  ) -> some View {
    NavigationLink {
      VStack(content: screen).navigationTitle(title)
    } label: {
      HStack {
        Text(title)
        Spacer()
        Text(summary).foreground(.muted)
      }
    }
    .accessibilityLabel(title)
  }
}

private struct DeployBrowser: View {
  @State var path: [Int]

  var body: some View {
    NavigationStack(path: $path) {
      VStack {
        ForEach([482, 481, 480, 479], id: \.self) { NavigationLink("Deploy \($0)", value: $0) }
      }
      .frame(width: .fill)
      .navigationTitle("Checkout")
      .navigationDestination(for: Int.self) { DeployDetail(number: $0) }
    }
  }
}

private struct DeployDetail: View {
  let number: Int

  @Environment(\.dismiss) private var dismiss: DismissAction

  private static let changes: [String] = [
    "Round prices per line", "Cache the tax tables", "Retry declined cards once",
    "Show stock on the basket",
  ]

  var body: some View {
    VStack(spacing: .md) {
      HStack {
        Text(Self.changes[number % Self.changes.count])
        Spacer()
        Badge(number == 482 ? "Live" : "Replaced", tone: number == 482 ? .success : .info)
      }
      NavigationLink("The deploy before", value: number > 1 ? number - 1 : nil)
      Button("Done", variant: .secondary) { dismiss() }
    }
    .navigationTitle("Deploy \(number)")
  }
}
