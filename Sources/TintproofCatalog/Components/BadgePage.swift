import TintproofUI

extension CatalogPage {
  static let badge: CatalogPage = CatalogPage(
    "components/badge", title: "Badge",
    summary: "A short status or count. Colour is never its only sign.",
    examples: [
      .tryIt { knobs in
        let tone = knobs.optional("tone", among: Tone.builtIn, initial: .success)
        let style = knobs.choice("style", default: .automatic, among: Badge.Style.allCases)
        let icon = knobs.icon()
        let label = knobs.text("label", "Live")
        return Sample("Badge", label.literal, tone.argument, style.argument, icon.argument) {
          Badge(label.value, tone: tone.value, style: style.value, icon: icon.value)
        }
      },
      Example("Solid") { badges(.solid) },
      Example("Tinted") { badges(.tinted) },
      Example("Subtle") { badges(.subtle) },
      Example("Beside what they describe") {
        Card("Releases") {
          Grid(columns: [nil, .fill, 11], rowSpacing: Space.none) {
            release("4.3.0", "Saved carts", Badge("Queued", tone: .info, style: .subtle))
            release("4.2.0", "Card retries", Badge("Live", tone: .success, style: .subtle))
            release("4.1.4", "Faster exports", Badge("Failed", tone: .error, style: .subtle))
          }
        }
      },
    ])

  @ViewBuilder
  private static func release(_ version: String, _ title: String, _ badge: Badge) -> some View {
    Text(version).foreground(.muted)
    Text(title)
    badge
  }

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
