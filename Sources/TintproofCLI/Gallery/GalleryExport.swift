import Tintproof
import TintproofCatalog
import TintproofRender
import TintproofSystem
import TintproofViews

/// `render --all`. The gallery is a single file, so it is written whole or not at all.
@MainActor
struct GalleryExport {
  let arguments: Arguments
  let console: Console

  func write() throws {
    guard let folder = arguments.outputPath, !folder.isEmpty else {
      throw Failure("--all needs a folder to write to", help: "name one, as in -o gallery")
    }
    let theme = try ThemeFinder(arguments, console: console).chosenTheme()
    var options = try arguments.viewOptions()
    options.depth = options.depth ?? .truecolor
    let stores = sides(of: theme).map { ThemeStore.showing(theme, $0) }
    do {
      try Folder.create(folder)
    } catch {
      throw Failure("cannot make the folder \(error)", help: "give -o another name")
    }
    let pages = CatalogPage.all.map { page in
      Gallery.Page(
        section: page.section ?? "", title: page.title,
        frames: stores.map { frame(of: page, store: $0, options: options) })
    }
    let (path, html) = (Path.join(folder, "index.html"), Gallery(theme: theme, pages: pages).html)
    try console.save(Array(html.utf8), to: path, replacing: arguments.contains(.force))
    console.remark(["wrote \(path), with \(pages.count) pages"])
    if !ThemeValidator().validate(theme).isValid {
      console.warn("the theme is refused; the gallery's contrast table says why")
    }
  }

  private func sides(of theme: Theme) -> [Appearance] {
    let wanted: Appearance? = arguments.keyword(.appearance)
    return wanted.map { [theme.appearance(for: $0)] } ?? theme.appearances
  }

  /// Examples are drawn in one column, so that light and dark fit side by side in a browser.
  private func frame(of page: CatalogPage, store: ThemeStore, options: ViewOptions) -> Frame {
    let width = page.examples.isEmpty && page.section != "Tokens" ? 100 : 64
    // Among examples, a real focus would be mistaken for one of the states on show.
    let view = page.view.inert(!page.examples.isEmpty).padding(Insets(columns: 2, rows: 1))
    let height = view.fittingHeight(width: width, store: store, options: options)
    return view.rendered(size: Size(width: width, height: height), store: store, options: options)
  }
}
