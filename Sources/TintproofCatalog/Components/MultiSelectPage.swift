import TintproofUI

extension CatalogPage {
  static let multiSelect: CatalogPage = CatalogPage(
    "components/multi-select", title: "Multi-select", summary: "Several choices from a long list.",
    examples: [
      .tryIt { knobs in
        let state = knobs.fieldState()
        let label = knobs.text("label", "Replicas")
        return Sample(
          "MultiSelect", label.literal, "selection: $cities",
          #"options: ["Ohio", "Seoul", "Tokyo"]"#, state: "cities: Set<String> = []",
          modifiers: [state.modifier]
        ) {
          Live(Set<String>()) {
            MultiSelect(label.value, selection: $0, options: ["Ohio", "Seoul", "Tokyo"])
              .state(state)
          }
        }
      },
      Example("Open") {
        MultiSelect(
          "Notify on", selection: .constant(["Deploy failed", "Rolled back", "Budget exceeded"]),
          options: alerts
        )
        .popupPreview()
      },
      Example(
        "In a form, with 10,000 options",
        code: #"""
          @State var hosts: Set<Int> = []
          MultiSelect(
            "Hosts", selection: $hosts,
            options: 1...10_000
          ) { "web-\($0)" }
          .required()
          """#
      ) { RestartForm() },
      .keys([
        "enter, space": "open, then tick", "letters": "filter", "↑/↓": "move",
        "ctrl+a": "tick all that match, or none", "esc, tab": "close",
      ]),
    ])

  private static let alerts: [String] = [
    "Deploy started", "Deploy failed", "Rolled back", "Certificate expiring", "Budget exceeded",
    "Disk almost full", "Backup finished", "New member joined", "Key rotated", "Weekly summary",
  ]
}

private struct RestartForm: View {
  @State private var hosts: Set<String> = Set(CatalogPage.hosts.prefix(6))
  @State private var restarted: Int?

  var body: some View {
    Form(onSubmit: restart) {
      MultiSelect("Hosts", selection: $hosts, options: CatalogPage.hosts)
        .required().help("Type cache fra, then press ctrl+a.")
      HStack(spacing: .md) {
        SubmitButton("Restart")
        if let restarted { Badge("\(restarted) queued", tone: .success, style: .subtle) }
      }
    }
  }

  private func restart() { restarted = hosts.count }
}
