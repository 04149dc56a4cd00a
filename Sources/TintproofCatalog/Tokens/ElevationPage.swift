import TintproofUI

extension CatalogPage {
  static let elevation: CatalogPage = CatalogPage(
    "tokens/elevation", title: "Elevation",
    summary: "The shadows of cards, and of what floats above them.",
    examples: [
      Example("This theme") {
        Themed { environment in
          let elevation = environment.theme.elevation
          VStack(spacing: .md) {
            TokenRow(path: "elevation.container") {
              Tile(shadow: elevation.container, label: "Cards")
            }
            TokenRow(path: "elevation.overlay") {
              Tile(shadow: elevation.overlay, label: "Dialogs")
            }
          }
        }
      },
      Example("Choices", code: "var theme = Theme.standard\ntheme.elevation.container = .solid") {
        Flow(spacing: .md) {
          ForEach(ShadowStyle.allCases, id: \.self) { Tile(shadow: $0, label: $0.rawValue) }
        }
      },
      .inFile("elevation", "container", "overlay"),
    ])
}

private struct Tile: View {
  let shadow: ShadowStyle
  let label: String

  var body: some View {
    Text(label).frame(width: 12, alignment: .center).border().background(.raised)
      .padding(Insets(bottom: 1, trailing: 1))
      .drawing { canvas, content, _ in
        canvas.drawShadow(
          of: canvas.bounds.inset(by: Insets(bottom: 1, trailing: 1)), style: shadow)
        content.draw(on: canvas)
      }
  }
}
