import TintproofUI

/// A small app that shows what a brand decides: its two colours, the neutrals and the statuses.
struct BrandPreview: View {
  @Environment(\.appearance) private var appearance: Appearance
  @Environment(\.colors) private var colors: ColorScheme

  var body: some View {
    VStack {
      HStack {
        Text(appearance == .light ? "Light" : "Dark").bold().foreground(.tone(.primary))
        Spacer()
        Text("\(colors[.primary])").foreground(.muted)
      }
      .padding(.horizontal, .sm).background(.surface)
      VStack(spacing: .md) {
        VStack {
          HStack {
            Text("Team plan").bold().lineLimit(1).frame(width: .fill)
            Badge("New", tone: .accent, style: .solid)
          }
          Text("18 of 25 seats in use").foreground(.muted).lineLimit(1)
          ProgressBar(value: 18, total: 25)
        }
        HStack(spacing: .md) {
          status("Paid", .success)
          status("Due", .warning)
          status("Failed", .error)
        }
        HStack(spacing: .md) {
          Button("Upgrade") {}.size(.small)
          Text("Invoices").foreground(.link).underline().lineLimit(1)
        }
      }
      .padding(Insets(columns: 1, rows: 1))
    }
    .frame(width: .fill).background(.background)
  }

  private func status(_ title: String, _ tone: Tone) -> some View {
    HStack {
      (Icon(status: tone) ?? .dot)
      Text(title).lineLimit(1)
    }
    .foreground(.tone(tone))
  }
}
