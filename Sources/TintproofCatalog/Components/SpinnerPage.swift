import TintproofUI

extension CatalogPage {
  static let spinner: CatalogPage = CatalogPage(
    "components/spinner", title: "Spinner",
    summary: "Shows that work of unknown length is going on.",
    examples: [
      .tryIt { knobs in
        let label = knobs.text("label", "Building")
        return Sample("Spinner", label.literal) { Spinner(label.value) }
      },
      Example("Among steps") {
        VStack {
          HStack {
            Icon.success.foreground(.tone(.success))
            Text("Fetched 214 packages")
          }
          Spinner("Running tests")
          Text("· Upload to the registry").foreground(.muted)
        }
      },
    ])
}
