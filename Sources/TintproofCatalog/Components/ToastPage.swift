import TintproofUI

extension CatalogPage {
  static let toast: CatalogPage = CatalogPage(
    "components/toast", title: "Toast", summary: "Brief news that goes by itself.",
    examples: [
      .tryIt { knobs in
        let tone = knobs.tone(default: .info)
        let label = knobs.text("label", "Invite sent")
        return Sample("Toast", label.literal, tone.argument) {
          Toast(label.value, tone: tone.value)
        }
      },
      Example("Tones") {
        VStack(spacing: .md) {
          Toast("Deployed", message: "Version 4.2 is live.", tone: .success)
          Toast("Export failed", message: "The bucket is read-only.", tone: .error)
          Toast("Link copied")
        }
        .frame(width: 40)
      },
      Example(
        "Showing one",
        code: """
          @State var toasts: [Toast] = []
          Button("Save") {
            toasts.append(
              Toast("Saved", tone: .success))
          }
          .toasts($toasts)
          """
      ) {
        Live([Toast]()) { toasts in
          HStack {
            Button("Save") { toasts.wrappedValue.append(Toast("Saved", tone: .success)) }
            Button("Go offline", variant: .secondary) {
              toasts.wrappedValue.append(
                Toast("Offline", message: "Stays until dismissed.", tone: .warning, duration: nil))
            }
          }
          .toasts(toasts)
        }
      },
      .keys(["esc": "dismiss the oldest"]),
    ])
}
