import TintproofUI

extension CatalogPage {
  static let radius: CatalogPage = CatalogPage(
    "tokens/radius", title: "Radius",
    summary: "The corner glyphs of boxes. Heavy and double lines have square corners only.",
    examples: [
      Example("This theme") {
        Themed { environment in
          let radius = environment.theme.radius
          VStack {
            TokenRow(path: "radius.control") { Box(corners: radius.control, label: "Fields") }
            TokenRow(path: "radius.container") { Box(corners: radius.container, label: "Cards") }
            TokenRow(path: "radius.overlay") { Box(corners: radius.overlay, label: "Dialogs") }
          }
        }
      },
      Example("Choices", code: "var theme = Theme.standard\ntheme.radius.container = .square") {
        Flow(spacing: .md) {
          ForEach(CornerStyle.allCases, id: \.self) { Box(corners: $0, label: $0.rawValue) }
        }
      },
    ])

  static let border: CatalogPage = CatalogPage(
    "tokens/border", title: "Border",
    summary: "The line glyphs of dividers, cards and fields. The focus always changes the line.",
    examples: [
      Example("This theme") {
        Themed { environment in
          let (border, radius) = (environment.theme.border, environment.theme.radius)
          VStack {
            TokenRow(path: "border.divider") { VStack { Divider().frame(width: 12) } }
            TokenRow(path: "border.container") {
              Box(
                line: border.container, corners: radius.container, stroke: .border, label: "Cards")
            }
            TokenRow(path: "border.control") {
              Box(line: border.control, corners: radius.control, label: "Fields")
            }
            TokenRow(path: "border.focus") {
              Box(line: border.focus, corners: radius.control, stroke: .focus, label: "Focused")
            }
          }
        }
      },
      Example("Choices", code: "var theme = Theme.standard\ntheme.border.container = .double") {
        Flow {
          ForEach(LineStyle.allCases, id: \.self) {
            Box(line: $0, corners: .square, label: $0.rawValue)
          }
        }
      },
    ])
}

private struct Box: View {
  var line: LineStyle = .light
  let corners: CornerStyle
  var stroke: Stroke = .strong
  let label: String

  var body: some View {
    Text(label).frame(width: 12, height: 3, alignment: .center).drawing { canvas, content, _ in
      canvas.drawBorder(line, corners: corners, stroke: stroke)
      content.draw(on: canvas)
    }
  }
}
