import TintproofUI

extension CatalogPage {
  static let radius: CatalogPage = CatalogPage(
    "tokens/radius", title: "Radius",
    summary: "Box corners. Heavy and double lines are always square.",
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
      .inFile("radius", "control", "container", "overlay"),
    ])

  static let border: CatalogPage = CatalogPage(
    "tokens/border", title: "Border",
    summary: "The lines of dividers, cards, fields and the focus.",
    examples: [
      Example("This theme") {
        Themed { environment in
          let border = environment.theme.border
          let radius = environment.theme.radius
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
      .inFile("border", "divider", "container", "control", "focus"),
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
