import TintproofUI

extension CatalogPage {
  static let ansi: CatalogPage = CatalogPage(
    "tokens/ansi", title: "ANSI colors",
    summary: "The 16 colours that the theme gives a terminal.",
    examples: [
      Example("Normal") { ANSITable(indexes: 0..<8) },
      Example("Bright") { ANSITable(indexes: 8..<16) },
      Example("In your terminal") {
        Themed { environment in
          let mode = environment.appearance.rawValue
          Text(
            environment.theme.ansi[environment.appearance] == nil
              ? "These are derived from the tones. To choose them, write ansi.\(mode) in the theme."
              : "The theme gives these in ansi.\(mode)."
          )
          .foreground(.muted)
        }
        WithCode("tintproof export forest --to kitty\ntintproof get ansi.dark.9 --theme forest") {}
      },
    ])
}

private struct ANSITable: View {
  private static let names: [String] = [
    "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white",
  ]

  let indexes: Range<Int>

  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    Grid(columns: [6, 2, .fill, 7, 11], rowSpacing: Space.none) {
      ForEach(["sample", "", "name", "value", "on the page"], id: \.self) {
        Text($0).textStyle(.caption)
      }
      ForEach(indexes) { index in
        let color = color(at: index)
        let ratio = ContrastRatio(color.contrast(with: environment.colors[.background]))
        Swatch(color)
        Text("\(index)").foreground(.muted).frame(width: .fill, alignment: .trailing)
        Text((index < 8 ? "" : "bright ") + Self.names[index % 8]).lineLimit(1)
        Text("\(color)")
        Text("\(ratio)").foreground(.muted).frame(width: .fill, alignment: .trailing)
      }
    }
  }

  private func color(at index: Int) -> Color {
    let path = "ansi.\(environment.appearance.rawValue).\(index)"
    guard case .color(let color) = try? environment.theme.value(at: path) else { return .black }
    return color
  }
}
