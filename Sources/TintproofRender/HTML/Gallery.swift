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
      self.section = section
      self.title = title
      self.frames = frames
    }
  }

  private let theme: Theme
  private let pages: [Page]

  /// - Parameter pages: In the order to show them, with each section's together.
  package init(theme: Theme, pages: [Page]) {
    self.theme = theme
    self.pages = pages
  }

  /// The page. Text from the theme is escaped, and never goes into an attribute or the style sheet.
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
      <p>\(table.summary) · <a href="#contrast">See the contrast table</a></p>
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
    let pictures = page.frames.enumerated().map { number, frame in
      let title = "\(page.title) in \(theme.name), \(frame.appearance.rawValue)"
      return frame.svg(title: title, id: "picture-\(index)-\(number)")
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

  private static let styleSheet: String = """
    \(PageCSS.colors.text)
    body { display: grid; grid-template-columns: 13rem minmax(0, 1fr); margin: 0;
      background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif }
    header, main { grid-column: 2; padding: 0 2rem; overflow-wrap: anywhere }
    main { padding-bottom: 4rem }
    h1 { margin: 2rem 0 .25rem; font-size: 2rem; line-height: 1.2 }
    h2 { margin: 0; padding: 2.5rem 0 .75rem; font-size: 1.15rem }
    h2 span, small, thead { color: var(--muted); font-weight: normal }
    p { margin: 0 }
    a { color: inherit }
    nav { grid-area: 1 / 1 / 3; position: sticky; top: 0; box-sizing: border-box; height: 100vh;
      overflow-y: auto; padding: 2rem 1rem; border-right: 1px solid var(--line) }
    nav a, nav b { display: block; padding: .1rem .6rem; border-radius: 6px; text-decoration: none }
    nav a:hover { background: var(--line) }
    nav b, caption { margin-top: 1rem; color: var(--muted); font-size: .75rem; font-weight: bold;
      letter-spacing: .06em; text-align: left; text-transform: uppercase }
    .pictures, .tables { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 1rem }
    .pictures svg { flex: 1 1 26rem; min-width: 0; max-width: 664px; height: auto }
    .wide svg { flex-basis: 44rem; max-width: 1024px }
    .tables { column-gap: 3rem; overflow-x: auto }
    table { border-collapse: collapse; font-variant-numeric: tabular-nums }
    th, td { padding: .3rem 1rem .3rem 0; border-bottom: 1px solid var(--line);
      font-weight: normal; text-align: left }
    td, thead { white-space: nowrap }
    small { display: block; font-family: monospace }
    samp { display: inline-block; padding: .3rem .8rem; border: 1px solid var(--line);
      border-radius: 6px; print-color-adjust: exact }
    .number { text-align: right }
    .pass { color: var(--pass) }
    .fail { color: var(--fail); font-weight: bold }
    @media (max-width: 50rem), print {
      body { display: block }
      header, main { padding-inline: 1rem }
      nav { position: static; height: auto; padding: 1rem .4rem 0; border: 0 }
      nav a { display: inline-block }
      svg, tr { break-inside: avoid }
    }
    """
}
