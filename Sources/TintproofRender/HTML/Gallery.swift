import Tintproof
import TintproofViews

/// A theme's pages and its contrast table, as one web page that needs no other file or script.
package struct Gallery {
  package struct Page {
    let section: String
    let title: String
    let frames: [Frame]

    /// - Parameter frames: The page in each appearance.
    package init(section: String, title: String, frames: [Frame]) {
      (self.section, self.title, self.frames) = (section, title, frames)
    }
  }

  private let theme: Theme
  private let pages: [Page]

  /// - Parameter pages: In the order to show them, with each section's together.
  package init(theme: Theme, pages: [Page]) {
    (self.theme, self.pages) = (theme, pages)
  }

  /// No text from the theme goes into an attribute or the style sheet.
  package var html: String {
    let table = ContrastTable(theme)
    return """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>\(theme.name.xmlEscaped) · Tintproof</title>
      <style>
      \(Self.styleSheet)
      </style>
      </head>
      <body>
      <header>
      <h1>\(theme.name.xmlEscaped)</h1>
      <p>\(table.verdict) · <a href="#contrast">See the contrast table</a></p>
      </header>
      <nav aria-label="Pages">
      \(pages.indices.map(link).joined(separator: "\n"))
      <b>Verdict</b>
      <a href="#contrast">Contrast table</a>
      </nav>
      <main>
      \(pages.indices.map(section).joined(separator: "\n"))
      <section id="contrast">
      <h2>Contrast table</h2>
      \(table.html)
      </section>
      </main>
      </body>
      </html>

      """
  }

  private func link(to index: Int) -> String {
    let page = pages[index]
    let isFirst = !page.section.isEmpty && (index == 0 || pages[index - 1].section != page.section)
    return (isFirst ? "<b>\(page.section.xmlEscaped)</b>\n" : "")
      + ##"<a href="#page-\##(index)">\##(page.title.xmlEscaped)</a>"##
  }

  private func section(at index: Int) -> String {
    let page = pages[index]
    let pictures = page.frames.enumerated().map { side, frame in
      let title = "\(page.title) in \(theme.name), \(frame.appearance.rawValue)"
      return frame.svg(title: title, id: "picture-\(index)-\(side)")
    }
    let path = page.section.isEmpty ? "" : "<span>\(page.section.xmlEscaped) ›</span> "
    let isWide = page.frames.contains { $0.size.width > 80 }
    return """
      <section id="page-\(index)">
      <h2>\(path)\(page.title.xmlEscaped)</h2>
      <div class="pictures\(isWide ? " wide" : "")">
      \(pictures.joined())</div>
      </section>
      """
  }
}
