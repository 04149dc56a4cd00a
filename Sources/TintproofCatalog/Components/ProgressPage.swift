import TintproofUI

extension CatalogPage {
  static let progress: CatalogPage = CatalogPage(
    "components/progress", title: "Progress",
    summary: "Shows how far some work has come, or only that it is going on.",
    examples: [
      Example(
        "Determinate",
        code: """
          ProgressBar("Uploading", value: 0.62)
          ProgressBar("Storage", value: 46, total: 50,
            tone: .warning)
          """
      ) {
        ProgressBar("Uploading", value: 0.62)
        ProgressBar("Storage", value: 46, total: 50, tone: .warning)
        ProgressBar("Migration", value: 1, tone: .success)
        ProgressBar("Backup", value: 0.18, tone: .error)
      },
      Example("Indeterminate", code: #"ProgressBar("Waiting for a runner", value: nil)"#) {
        ProgressBar("Waiting for a runner", value: nil)
      },
    ])
}
