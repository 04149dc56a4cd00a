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
              let path = "spacing.\(space.name)"
              TokenRow(path: path) { ruler(for: path, in: environment.theme) }
            }
          }
        }
      },
      Example("As padding", code: "Text(\"md\").padding(.md)\n  .background(.selection)") {
        Flow(spacing: .md) {
          ForEach([Space.sm, .md, .lg, .xl], id: \.self) { space in
            Text(space.name).padding(space).background(.selection)
          }
        }
      },
      Example("Metrics") {
        Text("Columns inside components, at any density.").textStyle(.caption)
        Themed { environment in
          let paths = environment.theme.tokenPaths.filter { $0.hasPrefix("metrics.") }
          VStack {
            ForEach(paths, id: \.self) { path in
              TokenRow(path: path) { ruler(for: path, in: environment.theme) }
            }
          }
        }
      },
      .inFile("spacing", "xs", "sm", "md", "lg", "xl"),
    ])

  private static func ruler(for path: String, in theme: Theme) -> some View {
    let columns = (try? theme.value(at: path)).flatMap { Int($0.description) } ?? 0
    return Text(String(repeating: "■", count: columns)).foreground(.tone(.primary))
  }
}
