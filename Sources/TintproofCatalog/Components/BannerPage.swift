import TintproofUI

extension CatalogPage {
  static let banner: CatalogPage = CatalogPage(
    "components/banner", title: "Banner",
    summary: "A message that stays until its cause is gone.",
    examples: [
      .tryIt(isWide: true) { knobs in
        let tone = knobs.tone(default: .info)
        let label = knobs.text("label", "Read-only")
        let message = "Paused until 03:00."
        return Sample("Banner", label.literal, "message: \(message.swiftLiteral)", tone.argument) {
          Banner(label.value, message: message, tone: tone.value)
        }
      },
      Example("Plain") { banners.bannerStyle(.plain) },
      Example("Tinted", code: "Banner(\"Deploy failed\", tone: .error)\n  .bannerStyle(.tinted)") {
        banners.bannerStyle(.tinted)
      },
      Example(
        "With an action",
        code: """
          Banner("Card expires soon",
            tone: .warning) {
            Button("Update", variant: .plain) {}
          }
          """
      ) {
        Live(false) { isUpdated in
          if isUpdated.wrappedValue {
            Banner("Card updated", tone: .success) {
              Button("Undo", variant: .plain) { isUpdated.wrappedValue = false }
            }
          } else {
            Banner("Card expires soon", tone: .warning) {
              Button("Update", variant: .plain) { isUpdated.wrappedValue = true }
            }
          }
        }
      },
    ])

  private static var banners: some View {
    VStack(spacing: .md) {
      Banner("Release 4.2 is live", tone: .success)
      Banner("Maintenance on Sunday", message: "Builds pause from 02:00 to 03:00 UTC.")
      Banner("Storage is 92% full", message: "Old artifacts go first.", tone: .warning)
      Banner("Deploy failed", message: "The health check timed out.", tone: .error)
    }
  }
}
