import Tintproof
@_spi(Package) import TintproofCatalog
import TintproofViews

extension CatalogPage {
  /// The whole page, for a web page. Examples are drawn in one column, so that two pictures fit
  /// side by side in a browser.
  func picture(store: ThemeStore, options: ViewOptions) -> Frame {
    let width = examples.isEmpty && section != "Tokens" ? 100 : 64
    // Turn focus off on pages of examples, where it would look like one of the example states.
    let content = view.inert(!examples.isEmpty).padding(Insets(columns: 2, rows: 1))
    let height = content.fittingHeight(width: width, store: store, options: options)
    return content.rendered(
      size: Size(width: width, height: height), store: store, options: options)
  }
}
