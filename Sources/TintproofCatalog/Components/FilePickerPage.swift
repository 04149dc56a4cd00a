import TintproofUI

extension CatalogPage {
  static let filePicker: CatalogPage = CatalogPage(
    "components/file-picker", title: "File picker",
    summary: "A file or a folder, by browsing or typing.",
    examples: [Example("Plain") { Text("A file or a folder, by browsing or typing.") }])
}
