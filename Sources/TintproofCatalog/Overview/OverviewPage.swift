import TintproofUI

extension CatalogPage {
  static let overview: CatalogPage = CatalogPage("overview", title: "Overview") {
    TrafficBetween {
      WidthReader { Overview(width: $0) }
    } below: {
      WidthReader { ToneStrip(showsNames: $0 >= 47, showsValues: $0 >= 88) }
    }
  }
}

/// A small release console, which shows a theme as an app would wear it. A wider window gets more
/// of the app.
private struct Overview: View {
  let width: Int

  var body: some View {
    VStack(spacing: .md) {
      HStack(spacing: .md) {
        Text("Acme Cloud").textStyle(.title)
        Text("production").foreground(.muted)
        Spacer()
        Badge("Deploying", tone: .info)
      }
      if width < 88 { small } else { large }
    }
  }

  @ViewBuilder
  private var small: some View {
    HStack(spacing: .md) {
      Card("Requests") {
        Figure.requests.summary
        Sparkline(Figure.requests.history, label: "Requests")
      }
      Card("Release 4.2") { ProgressBar("Rollout", value: 0.68) }
    }
    ServiceTable(count: 4, width: width)
    HStack {
      Button("Promote", trailingIcon: .arrowRight) {}
      Button("Pause", variant: .secondary) {}
      Spacer()
      Live(true) { Toggle("Canary", isOn: $0) }
    }
  }

  @ViewBuilder
  private var large: some View {
    HStack(spacing: .md) {
      ForEach(Figure.all.prefix(width / 34 + 1), id: \.title) { FigureCard(figure: $0) }
    }
    HStack(spacing: .md) {
      VStack(spacing: .md) {
        Banner(
          "search is slow in Tokyo", message: "Requests take 1.2 s, four times the target.",
          tone: .warning)
        ServiceTable(count: 9, width: width)
      }
      .frame(width: .flexible(weight: 2))
      ReleaseCard().frame(width: .flexible(minimum: 34))
    }
  }
}

private struct ReleaseCard: View {
  var body: some View {
    Card("Release 4.2") {
      VStack(spacing: .md) {
        ProgressBar("Rolling out", value: 0.68)
        Live("") { TextField("Note", text: $0, placeholder: "What changed?") }
        VStack {
          Live(true) { Toggle("Canary first", isOn: $0) }
          Live(true) { Checkbox("Notify on-call", isOn: $0) }
        }
        HStack {
          Button("Promote", trailingIcon: .arrowRight) {}
          Button("Pause", variant: .secondary) {}
        }
      }
    }
  }
}

private struct ToneStrip: View {
  let showsNames: Bool
  let showsValues: Bool

  @Environment(\.colors) private var colors: ColorScheme

  var body: some View {
    HStack {
      ForEach(Tone.builtIn, id: \.self) { tone in
        VStack {
          EmptyView().frame(width: .fill, height: 1).drawing { canvas, _, context in
            // With 16 colours a fill has no hue, but a mark does.
            guard context.environment.paintsSurfaces else {
              return canvas.fill(canvas.bounds, with: "▒", stroke: .tone(tone))
            }
            canvas.painted(.fill(tone))
          }
          if showsNames { Text(tone.name).lineLimit(1).foreground(showsValues ? .text : .muted) }
          if showsValues { Text("\(colors[tone.fill])").foreground(.muted) }
        }
      }
    }
  }
}
