import TintproofUI

extension CatalogPage {
  static let options: CatalogPage = CatalogPage(
    "tokens/components", title: "Shapes",
    summary: "Each option changes a shape everywhere at once.",
    examples: [
      Example(
        "Button shape", code: "var theme = Theme.standard\ntheme.components.buttonShape = .pill"
      ) {
        Choices(path: \.buttonShape) { Button("Deploy") {} }
      },
      Example("Field style") {
        Choices(path: \.fieldStyle) { TextField("Region", text: .constant("Frankfurt")) }
      },
      Example("Card style") { Choices(path: \.cardStyle) { Card("Seats") { Text("18 of 25") } } },
      Example("Progress style") { Choices(path: \.progressStyle) { ProgressBar(value: 0.6) } },
      Example("Banner style") {
        Choices(path: \.bannerStyle) { Banner("Low disk", tone: .warning) }
      },
      Example("Badge style") { Choices(path: \.badgeStyle) { Badge("Live", tone: .success) } },
      Example("Chip style") {
        Choices(path: \.chipStyle) { Chip("Mine", isSelected: .constant(true)) }
      },
      Example("Selection style") { Choices(path: \.selectionStyle) { SelectedRow() } },
      .inFile(
        "components", "buttonShape", "fieldStyle", "cardStyle", "progressStyle", "bannerStyle",
        "badgeStyle", "chipStyle", "selectionStyle"),
    ])
}

private struct SelectedRow: View {
  @Environment(\.selectionGround) private var ground: Ground

  var body: some View {
    HStack {
      Text("api")
      Spacer()
      Text("failed").foreground(.tone(.error))
    }
    .padding(.horizontal, .sm).background(ground)
  }
}

/// One component in each value of an option, with the theme's own value marked.
private struct Choices<Option: CaseIterable & RawRepresentable<String> & Hashable, Content: View>:
  View
{
  let path: WritableKeyPath<ComponentOptions, Option>
  @ViewBuilder let content: Content

  @Environment(\.theme) private var theme: Theme

  var body: some View {
    Grid(minimumColumnWidth: 15) {
      ForEach(Option.allCases, id: \.self) { option in
        let isCurrent = theme.components[keyPath: path] == option
        VStack(spacing: .md) {
          Text(option.rawValue + (isCurrent ? " ✓" : "")).textStyle(.caption).bold(isCurrent)
          content.changingTheme { $0.components[keyPath: path] = option }.inert()
        }
      }
    }
  }
}
