import TintproofUI

extension CatalogPage {
  static let ansi: CatalogPage = CatalogPage(
    "tokens/ansi", title: "ANSI colors",
    summary: "The 16 colours that the theme gives a terminal.",
    examples: [
      Example("Normal") { ANSITable(indexes: 0..<8) },
      Example("Bright") { ANSITable(indexes: 8..<16) },
      Example("In a program's output") {
        ANSIText(gitLog).frame(width: .fill).padding(.md).background(.surface)
      },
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
        WithCode(
          "tintproof export forest --to kitty\ntintproof get ansi.dark.9 --theme forest",
          language: .shell
        ) {}
      },
    ])

  private static let gitLog: String = """
    $ git log --oneline -3
    \(sgr(33, "4f2c9e1")) (\(sgr(96, "HEAD")), \(sgr(92, "main"))) Retry charges
    \(sgr(33, "b81d07a")) (\(sgr(91, "origin/main"))) Cache tax rates
    \(sgr(33, "9e04c55")) (\(sgr(93, "tag: 4.2"))) Round each line
    $ git status --short
    \(sgr(32, "A"))  Sources/RetryPolicy.swift
    \(sgr(31, "??")) notes.md
    $ ls
    \(sgr(34, "Sources"))  \(sgr(32, "deploy.sh"))  \(sgr(36, "latest"))  \(sgr(35, "logo.png"))
    """
}

private struct ANSITable: View {
  private static let names: [String] = [
    "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white",
  ]

  let indexes: Range<Int>

  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    TokenGrid(columns: [6, 2, .fill, 7, 7], names: Self.names) {
      ForEach(["sample", "", "name", "value"], id: \.self) { Text($0).textStyle(.caption) }
      Text("ratio").textStyle(.caption).frame(width: .fill, alignment: .trailing)
      ForEach(indexes) { index in
        let color = color(at: index)
        let ratio = ContrastRatio(color.contrast(with: environment.colors[.background]))
        swatch(color)
        Text("\(index)").foreground(.muted).frame(width: .fill, alignment: .trailing)
        Text(Self.names[index % 8]).lineLimit(1)
        Text("\(color)")
        Text("\(ratio)").foreground(.muted).frame(width: .fill, alignment: .trailing)
      }
    }
  }

  /// A swatch marks its edges only on its own colour. White is often just off the page's.
  @ViewBuilder
  private func swatch(_ color: Color) -> some View {
    let page = environment.colors[.background]
    if color != page && color.contrast(with: page) < 1.2 {
      HStack(spacing: Space.none) {
        Text("▏").foreground(.muted)
        Swatch(color).frame(width: 4)
        Text("▕").foreground(.muted)
      }
    } else {
      Swatch(color)
    }
  }

  private func color(at index: Int) -> Color {
    let path = "ansi.\(environment.appearance.rawValue).\(index)"
    guard case .color(let color) = try? environment.theme.value(at: path) else { return .black }
    return color
  }
}
