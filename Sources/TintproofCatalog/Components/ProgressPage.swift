import TintproofUI

extension CatalogPage {
  static let progress: CatalogPage = CatalogPage(
    "components/progress", title: "Progress",
    summary: "How far some work has come, or that it is going on.",
    examples: [
      .tryIt { knobs in
        let value = knobs.optional("value", among: [0, 0.25, 0.62, 1], initial: 0.62)
        let tone = knobs.tone(default: .primary)
        let label = knobs.text("label", "Indexing")
        return Sample("ProgressBar", label.literal, "value: \(value.literal)", tone.argument) {
          ProgressBar(label.value, value: value.value, tone: tone.value)
        }
      },
      Example(
        "Determinate",
        code: """
          ProgressBar("Uploading", value: 0.62)
          ProgressBar("Storage",
            value: 46, total: 50,
            tone: .warning)
          """
      ) {
        ProgressBar("Uploading", value: 0.62)
        ProgressBar("Storage", value: 46, total: 50, tone: .warning)
        ProgressBar("Migration", value: 1, tone: .success)
        ProgressBar("Backup", value: 0.18, tone: .error)
      },
      Example("Indeterminate", code: #"ProgressBar("Waiting", value: nil)"#) {
        ProgressBar("Waiting for a runner", value: nil)
      },
    ])
}
