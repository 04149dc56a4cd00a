import TintproofUI

extension CatalogPage {
  static let overview: CatalogPage = CatalogPage("overview", title: "Overview") { Overview() }
}

/// A small release dashboard, which shows a theme as an app would wear it.
private struct Overview: View {
  @Environment(\.colors) private var colors: ColorScheme

  var body: some View {
    VStack(spacing: .md) {
      HStack {
        Text("Acme Cloud").textStyle(.title)
        Text("production").foreground(.muted)
        Spacer()
        Badge("Healthy", tone: .success)
      }
      Grid(minimumColumnWidth: 23) {
        Card("Services") {
          service("checkout", "Live", .success)
          service("search", "Slow", .warning)
          service("billing", "Failed", .error)
          service("mailer", "Queued", .info)
        }
        Card("Release 4.2") {
          ProgressBar("Rolling out", value: 0.68)
          Live(true) { Toggle("Canary first", isOn: $0) }
          Live(true) { Checkbox("Notify on-call", isOn: $0) }
        }
      }
      Live("") { TextField("Release note", text: $0, placeholder: "What changed?") }
      HStack {
        Button("Deploy", trailingIcon: .arrowRight) {}
        Button("Schedule", variant: .secondary) {}
      }
      HStack {
        ForEach(Tone.builtIn, id: \.self) { tone in
          Specimen(tone.name) { Swatch(colors[tone.fill]).frame(width: .fill) }
        }
      }
    }
  }

  private func service(_ name: String, _ status: String, _ tone: Tone) -> some View {
    HStack {
      Text(name)
      Spacer()
      Badge(status, tone: tone, style: .subtle).frame(width: 8)
    }
  }
}
