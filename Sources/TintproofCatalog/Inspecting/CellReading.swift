import TintproofUI

/// What one cell is drawn with.
struct CellReading {
  let style: CellStyle
  /// The side of the theme that the cell came from, which may not be the screen's when comparing.
  let side: Appearance
  let required: Double?

  init(_ style: CellStyle, theme: Theme, shown: Appearance) {
    self.style = style
    required = style.pair?.requiredRatio(at: theme.level)
    let ground = style.pair?.background ?? .background
    func distance(_ side: Appearance) -> Double {
      style.background.known?.distance(to: theme[side][ground]) ?? 0
    }
    side = theme.appearance(
      for: distance(shown.opposite) < distance(shown) ? shown.opposite : shown)
  }

  var ratio: Double? {
    guard let ink = style.foreground.known, let ground = style.background.known else { return nil }
    return ink.contrast(with: ground)
  }

  var summary: String { style.pair.map { "\($0.foreground) on \($0.background)" } ?? "swatch" }
}

/// The roles, colours and ratio of a cell.
struct ReadingCard: View {
  let reading: CellReading
  let point: Point
  let keys: [KeyBinding]

  var body: some View {
    VStack {
      if let pair = reading.style.pair {
        row("Ink", role: pair.foreground.name, color: reading.style.foreground)
        row("Ground", role: pair.background.name, color: reading.style.background)
      } else {
        row("Swatch", role: "no role", color: reading.style.background)
      }
      HStack {
        verdict
        Spacer()
        Text("\(point.x + 1), \(point.y + 1)").foreground(.muted)
      }
      Divider()
      KeyHints(keys)
    }
    .padding(.horizontal, .sm).frame(width: 50).border(.focus).background(.raised)
  }

  private func row(_ title: String, role: String, color: CellColor) -> some View {
    HStack {
      Text(title).foreground(.muted).frame(width: 7)
      Text(role).bold().lineLimit(1).frame(width: .fill)
      switch color {
      case .rgb(let color): Text("\(color)")
      case .indexed(let index): Text("index \(index)" + (color.known.map { ", \($0)" } ?? ""))
      case .terminalDefault: Text("the terminal's")
      }
      if let known = color.known { Swatch(known).frame(width: 2) }
    }
  }

  @ViewBuilder
  private var verdict: some View {
    if reading.style.pair == nil {
      Text("Nothing is written on a swatch.").foreground(.muted)
    } else if let ratio = reading.ratio, let required = reading.required {
      Badge(
        "\(ContrastRatio(ratio)), needs \(ContrastRatio(required))",
        tone: ratio >= required ? .success : .error,
        style: .subtle)
    } else {
      Text(
        reading.ratio.map { "\(ContrastRatio($0)), exempt" } ?? "Only the terminal knows the ratio."
      )
      .foreground(.muted)
    }
  }
}
