import TintproofUI

extension CatalogPage {
  static let spacing: CatalogPage = CatalogPage(
    "tokens/spacing", title: "Spacing",
    summary: "A step counts columns, and half as many rows.",
    examples: [
      Example("Scale") {
        Themed { environment in
          VStack {
            ForEach(Space.all.filter { $0 != .none }, id: \.self) { space in
              TokenRow(path: "spacing.\(space.name)") {
                Text(String(repeating: "■", count: environment.theme.spacing[space]))
                  .foreground(.tone(.primary))
              }
            }
          }
        }
      },
      Example("As padding", code: #"Text("md").padding(.md).background(.selection)"#) {
        Flow(spacing: .md) {
          ForEach([Space.sm, .md, .lg, .xl], id: \.self) { space in
            Text(space.name).padding(space).background(.selection)
          }
        }
      },
      .inFile("spacing", "xs", "sm", "md", "lg", "xl"),
    ])
}
