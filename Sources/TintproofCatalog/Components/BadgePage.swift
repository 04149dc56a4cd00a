import TintproofUI

extension CatalogPage {
  static let badge: CatalogPage = CatalogPage(
    "components/badge", title: "Badge",
    summary: "A short status or count. Each status has an icon, so colour is never the only sign.",
    examples: [
      Example(
        "Solid",
        code: """
          Badge("Live", tone: .success)
          Badge("Beta", tone: .accent, icon: .star)
          Badge("Draft")
          """
      ) { badges(.solid) },
      Example("Subtle", code: #"Badge("Failed", tone: .error, style: .subtle)"#) {
        badges(.subtle)
      },
    ])

  private static func badges(_ style: Badge.Style) -> some View {
    Grid(columns: [11, 11, 11, 11], spacing: .sm, rowSpacing: .md) {
      Badge("Live", tone: .success, style: style)
      Badge("Slow", tone: .warning, style: style)
      Badge("Failed", tone: .error, style: style)
      Badge("Queued", tone: .info, style: style)
      Badge("New", tone: .primary, style: style)
      Badge("Beta", tone: .accent, style: style, icon: .star)
      Badge("Draft", style: style)
    }
  }
}
