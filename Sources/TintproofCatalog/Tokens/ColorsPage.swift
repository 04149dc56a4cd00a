import TintproofUI

extension CatalogPage {
  static let colors: CatalogPage = CatalogPage(
    "tokens/colors", title: "Colors",
    summary: "Components name roles. Unwritten ones are computed.",
    examples: roleExamples + [
      Example(
        "Tones of your own",
        code: """
          let staging = Tone("staging")
          var theme = Theme.standard
          theme.light[staging.fill] = "#115e59"
          theme.dark[staging.fill] = "#5eead4"
          Badge("Staging", tone: staging)
          """
      ) {
        let staging = Tone("staging")
        HStack(spacing: .md) {
          Badge("Staging", tone: staging)
          ProgressBar(value: 0.4, tone: staging)
        }
        .changingTheme {
          $0.light[staging.fill] = "#115e59"
          $0.dark[staging.fill] = "#5eead4"
        }
      },
      Example(
        "In Swift",
        code: """
          Text("Overdue").foreground(.tone(.error))
          Text("Plan").background(.selection)
          Swatch(Theme.forest.dark[.primary])
          """
      ) {
        HStack(spacing: .md) {
          Text("Overdue").foreground(.tone(.error))
          Text("Plan").background(.selection)
          Swatch(Theme.forest.dark[.primary]).frame(height: 1)
        }
      },
    ])

  /// Small groups of roles share a table. Any other group with no page of its own gets a table.
  private static var roleExamples: [Example] {
    func roles(in groups: ColorRole.Group...) -> [ColorRole] {
      ColorRole.builtIn.filter { groups.contains($0.group) }
    }
    let backgrounds = roles(in: .surfaces) + [.selection] + roles(in: .depth)
    let foregrounds = roles(in: .text, .selection).filter { $0 != .selection } + roles(in: .lines)
    let elsewhere = roles(in: .tints, .diff, .syntax, .charts)
    let shown = backgrounds + foregrounds + roles(in: .tones, .labels, .toneText) + elsewhere
    let others = ColorRole.Group.all.filter { group in !shown.contains { $0.group == group } }
    return [
      Example("Tones") { Themed { ToneTable(colors: $0.colors) } },
      Example("Surfaces and depth") { RoleTable(roles: backgrounds, alignedWith: foregrounds) },
      Example("Text and lines") { RoleTable(roles: foregrounds, alignedWith: backgrounds) },
    ] + others.map { group in Example(group.title) { RoleTable(roles: roles(in: group)) } }
  }
}

/// Each tone as a fill, the label on that fill, and its form as text.
private struct ToneTable: View {
  let colors: ColorScheme

  var body: some View {
    Grid(columns: [.fill, 7, 7, 7], rowSpacing: Space.none) {
      ForEach(["tone", "fill", "label", "text"], id: \.self) { Text($0).textStyle(.caption) }
      ForEach(colors.tones, id: \.self) { tone in
        Text(tone.name).lineLimit(1).padding(.horizontal, .sm).frame(width: .fill)
          .background(.fill(tone))
        Text("\(colors[tone.fill])")
        Text("\(colors[tone.label])").foreground(.muted)
        Text("\(colors[tone.text])").foreground(.tone(tone))
      }
    }
  }
}
