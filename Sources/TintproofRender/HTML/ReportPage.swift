import Tintproof
import TintproofViews

/// The result of a check, as one web page that needs no other file or script.
///
/// Every string is plain text: the page escapes it, and makes control characters visible.
package struct ReportPage {
  package enum Status: String {
    case passed, warning, failed
  }

  package struct Section {
    let title: String
    let status: Status?
    let blocks: [Block]

    package init(_ title: String, status: Status? = nil, blocks: [Block]) {
      self.title = title
      self.status = status
      self.blocks = blocks
    }
  }

  package enum Block {
    case heading(String)
    case paragraph(String)
    case findings([Finding])
    case table(headings: [String], rows: [[Cell]])
    /// Lines in a monospaced font, with their spaces kept.
    case listing([String])
    case figure(Figure)
    /// Two pictures, side by side where the window is wide enough.
    case comparison(before: Figure, after: Figure)
    /// Blocks that are hidden until the reader opens them.
    case disclosure(String, [Block])
  }

  package enum Cell {
    case text(String)
    case code(String)
    /// A swatch and the colour's hex code.
    case color(Color)
    /// Text after a sample of two colours.
    case sample(String, ink: Color, ground: Color)
    case status(String, Status)
  }

  /// A picture of a screen.
  package struct Figure {
    let frame: Frame
    let caption: String
    let marks: [Rect]

    /// - Parameter marks: The areas to outline, in cells.
    package init(_ frame: Frame, caption: String, marks: [Rect] = []) {
      self.frame = frame
      self.caption = caption
      self.marks = marks
    }
  }

  private let title: String
  private let status: Status
  private let summary: String
  private let sections: [Section]

  /// - Parameters:
  ///   - title: What was checked.
  ///   - status: The verdict.
  ///   - summary: One line that gives the reason for the verdict.
  ///   - sections: With more than two, the page starts with links to them.
  package init(title: String, status: Status, summary: String, sections: [Section]) {
    self.title = title
    self.status = status
    self.summary = summary
    self.sections = sections
  }

  package var html: String {
    var writer = BlockWriter()
    let body = sections.enumerated().map { index, section -> Markup in
      """
      <section id="section-\(index)">
      <h2>\(section.status?.mark)\(section.title)</h2>
      \(writer.markup(for: section.blocks))</section>

      """
    }
    let page: Markup = """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <title>\(title) · Tintproof</title>
      <style>
      \(PageCSS.colors)
      \(PageCSS.report)
      </style>
      </head>
      <body>
      <header>
      <p class="product">Tintproof</p>
      <h1>\(title)</h1>
      <p class="verdict \(status.rawValue)"><b>\(status.symbol) \(status.word)</b> <span>\(summary)</span></p>
      </header>
      \(sections.count > 2 ? navigation : nil)<main>
      \(each: body)</main>
      </body>
      </html>

      """
    return page.text
  }

  private var navigation: Markup {
    let links = sections.enumerated().map { index, section -> Markup in
      "<a href=\"#section-\(index)\">\(section.status?.mark)\(section.title)</a>\n"
    }
    return "<nav aria-label=\"Sections\">\n\(each: links)</nav>\n"
  }
}

extension ReportPage.Figure {
  /// A picture with an outline around each run of cells for which `isMarked` is true.
  package init(_ frame: Frame, caption: String, marking isMarked: (Point) -> Bool) {
    var runs: [Rect] = []
    for y in 0..<frame.size.height {
      for x in 0..<frame.size.width where isMarked(Point(x: x, y: y)) {
        // A run continues over one unmarked cell, so that a phrase gets one outline.
        if let last = runs.last, last.y == y, x - last.maxX <= 1 {
          runs[runs.count - 1] = Rect(x: last.x, y: y, width: x + 1 - last.x, height: 1)
        } else {
          runs.append(Rect(x: x, y: y, width: 1, height: 1))
        }
      }
    }
    self.init(frame, caption: caption, marks: runs)
  }
}

extension ReportPage.Status {
  package var symbol: String {
    switch self {
    case .passed: "✓"
    case .warning: "!"
    case .failed: "✗"
    }
  }

  fileprivate var word: String {
    switch self {
    case .passed: "Passed"
    case .warning: "Passed with warnings"
    case .failed: "Failed"
    }
  }

  fileprivate var mark: Markup {
    "<span class=\"mark \(rawValue)\" role=\"img\" aria-label=\"\(word)\">\(symbol)</span>"
  }
}

/// Writes the blocks of one page, and numbers its pictures.
private struct BlockWriter {
  private var pictureCount: Int = 0

  mutating func markup(for blocks: [ReportPage.Block]) -> Markup {
    "\(each: blocks.map { "\(markup(for: $0))\n" })"
  }

  private mutating func markup(for block: ReportPage.Block) -> Markup {
    switch block {
    case .heading(let text): "<h3>\(text)</h3>"
    case .paragraph(let text): "<p>\(text)</p>"
    case .findings(let findings): "<ul class=\"findings\">\n\(each: findings.map(Self.item))</ul>"
    case .table(let headings, let rows): Self.table(headings: headings, rows: rows)
    case .listing(let lines): "<pre>\n\(each: lines.map { "\($0)\n" })</pre>"
    case .figure(let figure): markup(for: figure)
    case .comparison(let before, let after):
      "<div class=\"comparison\">\(markup(for: before))\(markup(for: after))</div>"
    case .disclosure(let summary, let blocks):
      "<details><summary>\(summary)</summary>\n\(markup(for: blocks))</details>"
    }
  }

  private mutating func markup(for figure: ReportPage.Figure) -> Markup {
    pictureCount += 1
    let picture = Markup(figure, number: pictureCount)
    return "<figure><figcaption>\(figure.caption)</figcaption>\n\(picture)</figure>"
  }

  private static func item(for finding: Finding) -> Markup {
    let status: ReportPage.Status = finding.severity == .error ? .failed : .warning
    let help: Markup? = finding.help.map { "<p>\($0)</p>" }
    let place: Markup? = finding.location.map { "\($0) · " }
    return """
      <li class="\(status.rawValue)"><b>\(finding.severity.rawValue)</b>\
      <div>\(finding.message)\(help)<small>\(place)\(finding.code)</small></div></li>

      """
  }

  private static func table(headings: [String], rows: [[ReportPage.Cell]]) -> Markup {
    """
    <div class="table"><table>
    <thead><tr>\(each: headings.map { "<th>\($0)</th>" })</tr></thead>
    <tbody>
    \(each: rows.map(row))</tbody>
    </table></div>
    """
  }

  private static func row(of cells: [ReportPage.Cell]) -> Markup {
    "<tr>\(each: cells.map { "<td>\(content(of: $0))</td>" })</tr>\n"
  }

  private static func content(of cell: ReportPage.Cell) -> Markup {
    switch cell {
    case .text(let text): "\(text)"
    case .code(let text): "<code>\(text)</code>"
    case .color(let color): "<code><i style=\"background:\(color)\"></i>\(color)</code>"
    case .sample(let text, let ink, let ground):
      "<span><samp style=\"color:\(ink);background:\(ground)\">Aa</samp>\(text)</span>"
    case .status(let text, let status): "<em class=\"\(status.rawValue)\">\(text)</em>"
    }
  }
}
