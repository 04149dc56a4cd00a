import TintproofUI

extension CatalogPage {
  static let syntax: CatalogPage = CatalogPage(
    "tokens/syntax", title: "Syntax",
    summary: "Eight inks for code, readable on any surface.",
    examples: [
      Example("In code") { Listing() },
      Example("Roles") { SyntaxTable() },
      Example(
        "In Swift",
        code: """
          Text("let ").foreground(.syntaxKeyword)
            + Text("retries = ")
            + Text("3").foreground(.syntaxNumber)
          """
      ) {
        Text("let ").foreground(.syntaxKeyword) + Text("retries = ")
          + Text("3").foreground(.syntaxNumber)
      },
    ])
}

private struct Listing: View {
  private static let lines: [String] = [
    "c|/// Rolls a release out, one region at a time.|",
    "k|struct| t|Rollout|o|:| t|Sendable| {",
    "  k|let| p|regions|o|:| [t|Region|]",
    "  k|var| p|canary| o|=| n|0.05|",
    "",
    "  k|func| f|start|(_ build: t|Build|) k|async throws| {",
    "    k|for| region k|in| regions k|where| region.p|isUp| {",
    "      k|try await| f|push|(build, to: region)",
    #"      log.f|info|(s|"canary is live"|, ttl: n|30|)"#,
    "      c|// Stop at the first sign of trouble.|",
    "      k|guard| region.p|errors| o|<| n|2| k|else| { k|return| }",
    "    }",
    "  }",
    "}",
  ]

  var body: some View {
    Grid(columns: [2, .fill], spacing: .md, rowSpacing: Space.none) {
      ForEach(Self.lines.enumerated(), id: \.offset) { index, line in
        Text("\(index + 1)").foreground(.muted).frame(width: .fill, alignment: .trailing)
        Text(markedCode: line)
      }
    }
    .environment(\.layoutDirection, .leftToRight)
  }
}

/// Each syntax role in its own ink, with its lowest ratio on any background that code is drawn on.
private struct SyntaxTable: View {
  private static let inks: [Ink] = [
    .syntaxKeyword, .syntaxString, .syntaxNumber, .syntaxComment, .syntaxFunction, .syntaxType,
    .syntaxProperty, .syntaxOperator,
  ]
  private static let surfaces: [Surface] =
    Surface.all + [.diffAdded, .diffRemoved, .diffAddedStrong, .diffRemovedStrong]

  @Environment(\.colors) private var colors: ColorScheme

  var body: some View {
    Grid(columns: [2, .fill, 7, 8, 9], rowSpacing: Space.none) {
      ForEach(["", "role", "value", "at worst", "origin"], id: \.self) {
        Text($0).textStyle(.caption)
      }
      ForEach(Self.inks, id: \.self) { ink in
        let ratios = Self.surfaces.map { colors.contrast(of: ColorPair(ink, on: .surface($0))) }
        Swatch(colors[ink.role])
        Text(ink.role.name).foreground(ink).lineLimit(1)
        Text("\(colors[ink.role])")
        Text("\(ContrastRatio(ratios.min() ?? 1))").frame(width: .fill, alignment: .trailing)
        Text(colors.origin(of: ink.role).rawValue).foreground(.muted)
      }
    }
  }
}
