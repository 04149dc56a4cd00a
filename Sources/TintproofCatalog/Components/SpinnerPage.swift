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
        Card("Release 4.2") {
          Grid(columns: [.fill, nil], rowSpacing: Space.none) {
            ForEach(
              ["Fetched 214 packages": "12 s", "Built 3 images": "48 s"] as KeyValuePairs, id: \.key
            ) { step in
              HStack {
                Icon.success.foreground(.tone(.success))
                Text(step.key)
              }
              Text(step.value).foreground(.muted)
            }
            Spinner("Running tests")
            Text("31 s").foreground(.muted)
            Text("· Upload to the registry").foreground(.muted)
          }
        }
      },
      Example("In a button", code: #"Button("Deploying") {}.loading()"#) {
        Button("Deploying") {}.loading()
      },
    ])
}
