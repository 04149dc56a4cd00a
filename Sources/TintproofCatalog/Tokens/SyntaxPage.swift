import TintproofUI

extension CatalogPage {
  static let syntax: CatalogPage = CatalogPage(
    "tokens/syntax", title: "Syntax",
    summary: "Eight inks for code, readable on any surface.",
    examples: [
      Example("In code") { Listing() },
      Example("Roles") { WidthReader { SyntaxTable(showsOrigin: $0 >= 48) } },
      Example("On each background") { SurfaceSamples() },
      Example("In a settings file") { CodeView(settings, language: .yaml).interactive(false) },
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

  private static let settings: String = """
    # The regions, in rollout order.
    service: "api-gateway"
    regions:
      - name: "fra"
        replicas: 6
        canary: true
      - name: "sfo"
        replicas: 4
    timeout: 2.5
    """
}

/// One line of code on each background that code is drawn on.
private struct SurfaceSamples: View {
  var body: some View {
    VStack {
      ForEach(Surface.all + [.diffAdded, .diffRemoved], id: \.self) { surface in
        HStack {
          CodeView(#"try push("fra", share: 5)"#, language: .swift)
            .showsLineNumbers(false).interactive(false).frame(width: .fill)
          Text(surface.role.name).foreground(.muted).fixedSize()
        }
        .padding(.horizontal, .sm).background(surface)
      }
    }
  }
}

private struct Listing: View {
  private static let code: String = """
    /// Rolls a release out, region by region.
    struct Rollout: Sendable {
      let regions: [Region]
      var canary = 0.05

      func start(_ app: Build) async throws {
        for region in regions {
          try await push(app, to: region)
          log.info("canary is live", ttl: 30)
          // Stop at the first failure.
          if region.errors > 0 { return }
        }
      }
    }
    """

  var body: some View { CodeView(Self.code, language: .swift).interactive(false) }
}

/// Each syntax role in its own ink, with its lowest ratio on any background that code is drawn on.
private struct SyntaxTable: View {
  private static let inks: [Ink] = [
    .syntaxKeyword, .syntaxString, .syntaxNumber, .syntaxComment, .syntaxFunction, .syntaxType,
    .syntaxProperty, .syntaxOperator,
  ]
  private static let surfaces: [Surface] =
    Surface.all + [.diffAdded, .diffRemoved, .diffAddedStrong, .diffRemovedStrong]

  /// Beside the editor there is no room for both the origin and the role's name.
  let showsOrigin: Bool

  @Environment(\.colors) private var colors: ColorScheme

  var body: some View {
    TokenGrid(
      columns: showsOrigin ? [2, .fill, 7, 8, 9] : [2, .fill, 7, 8],
      names: Self.inks.map(\.role.name)
    ) {
      ForEach(["", "role", "value", "at worst"] + (showsOrigin ? ["origin"] : []), id: \.self) {
        Text($0).textStyle(.caption)
      }
      ForEach(Self.inks, id: \.self) { ink in
        let ratios = Self.surfaces.map { colors.contrast(of: ColorPair(ink, on: .surface($0))) }
        Swatch(colors[ink.role])
        Text(ink.role.name).foreground(ink).lineLimit(1)
        Text("\(colors[ink.role])")
        Text("\(ContrastRatio(ratios.min() ?? 1))").frame(width: .fill, alignment: .trailing)
        if showsOrigin { Text(colors.origin(of: ink.role).rawValue).foreground(.muted) }
      }
    }
  }
}
