import TintproofUI

/// A headline number of the overview, with its recent history.
struct Figure {
  let title: String
  let value: String
  let unit: String
  let change: String
  let tone: Tone
  let history: [Double]

  static let requests: Figure = Figure(
    title: "Requests", value: "1.28", unit: "M", change: "↑ 12%", tone: .primary,
    history: wave(period: 74, rise: 40))

  static let all: [Figure] = [
    requests,
    Figure(
      title: "Latency", value: "42", unit: "ms", change: "↓ 8%", tone: .accent,
      history: wave(period: 100, rise: -20)),
    Figure(
      title: "Uptime", value: "99.9", unit: "%", change: "30 days", tone: .success,
      history: wave(period: 90, rise: 30)),
    Figure(
      title: "Spend", value: "864", unit: "USD", change: "↓ 3%", tone: .info,
      history: wave(period: 60, rise: 10)),
  ]

  @MainActor var summary: some View {
    HStack {
      Text("\(value)\(unit)").bold()
      Spacer()
      Text(change).foreground(.muted)
    }
  }

  /// A daily swell on a trend, with a little noise that is the same in every run.
  private static func wave(period: Int, rise: Double) -> [Double] {
    (0..<240).map { step in
      let phase = Double(step % period) / Double(period)
      let swell = 16 * phase * phase * (1 - phase) * (1 - phase)
      return 25 + 40 * swell + rise * Double(step) / 240 + Double(step * step % 7)
    }
  }
}

struct FigureCard: View {
  let figure: Figure

  var body: some View {
    Card(figure.title) {
      HStack(alignment: .bottom) {
        DisplayText(figure.value)
        Text(figure.unit).foreground(.muted)
        Spacer()
      }
      .padding(.top)
      HStack {
        Sparkline(figure.history, label: figure.title, in: 20...125, tone: figure.tone)
        Text(figure.change).foreground(.muted)
      }
    }
  }
}
