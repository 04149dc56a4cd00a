import TintproofUI

extension CatalogPage {
  static let diffColors: CatalogPage = CatalogPage(
    "tokens/diff", title: "Diff and tints",
    summary: "Quiet backgrounds on which any ink stays readable.",
    examples: [
      Example("A change") { DiffView(.canary) },
      Example("Tints") { TintTable() },
      Example("Diff roles") { RoleTable(.diff) },
      Example(
        "In Swift",
        code: """
          Text("+ canary: 5").background(.diffAdded)
          Text("Rolling back")
            .foreground(.tone(.error))
            .background(.tint(.error))
          """
      ) {
        HStack(spacing: .md) {
          Text("+ canary: 5").background(.diffAdded)
          Text("Rolling back").foreground(.tone(.error)).background(.tint(.error))
        }
      },
      Example("Behind a message") { Markdown(alerts) },
    ])

  private static let alerts: String = """
    > [!NOTE]
    > The canary gets 5% of requests.

    > [!WARNING]
    > Frankfurt is near its quota.

    > [!CAUTION]
    > A rollback drops the new column.
    """
}

extension Patch {
  fileprivate static let canary: Patch = Patch(
    old: """
      func start() async throws {
        let limit = 30 // seconds
        try await push(to: Region.all)
      }

      """,
    new: """
      func start() async throws {
        let limit = 120 // seconds
        try await push(to: region, canary: 5)
        log.info("canary is live")
      }

      """,
    path: "Sources/Deploy/Plan.swift")
}

private struct TintTable: View {
  private static let messages: [Tone: String] = [
    .primary: "Upgrade to Team", .accent: "New in 4.2", .success: "Deployed to fra",
    .warning: "Disk is 91% full", .error: "Build failed", .info: "Next run at 02:00",
  ]

  @Environment(\.colors) private var colors: ColorScheme

  var body: some View {
    VStack {
      ForEach(colors.tones, id: \.self) { tone in
        HStack {
          (Icon(status: tone) ?? .dot).foreground(.tone(tone))
          Text(tone.tint.name).foreground(.tone(tone)).lineLimit(1).frame(width: 13)
          Text(Self.messages[tone] ?? "").lineLimit(1).frame(width: .fill)
          Text("\(colors[tone.tint])").foreground(.muted).fixedSize()
        }
        .padding(.horizontal, .sm).background(.tint(tone))
      }
    }
  }
}
