import Testing
import Tintproof
import TintproofRender
import TintproofViews

struct ReportPageTests {
  /// A page with every kind of block, and `text` in every place that takes text.
  private func html(showing text: String) -> String {
    let figure = ReportPage.Figure(Frame("<script>", width: 8), caption: text)
    let finding = Finding(
      severity: .error, code: .contrast, message: text, help: text,
      location: FileLocation(path: text, line: 1, column: 1))
    let cells: [ReportPage.Cell] = [
      .text(text), .code(text), .color(.white), .sample(text, ink: .black, ground: .white),
      .status(text, .failed),
    ]
    let blocks: [ReportPage.Block] = [
      .heading(text), .paragraph(text), .findings([finding]), .listing([text]), .figure(figure),
      .table(headings: [text], rows: [cells]),
      .disclosure(text, [.comparison(before: figure, after: figure)]),
    ]
    let section = ReportPage.Section(text, status: .warning, blocks: blocks)
    return ReportPage(
      title: text, status: .failed, summary: text, sections: [section, section, section]
    ).html
  }

  @Test(arguments: [
    "</title><script>", "\"><img src=x>", "<\u{338}b>", "<!--", "\u{1b}[2J\u{202e}",
  ])
  func textAddsNoElementAndNoControl(text: String) {
    let scalars = html(showing: text).unicodeScalars
    #expect(scalars.count { $0 == "<" } == html(showing: "a").unicodeScalars.count { $0 == "<" })
    #expect(!scalars.contains("\u{1b}") && !scalars.contains("\u{202e}"))
  }

  @Test func idsAreUniqueAndEveryReferenceHasOne() {
    let html = html(showing: "a")
    let ids = html.matches(of: /\sid="([^"]+)"/).map(\.1)
    #expect(ids.count == 12 && Set(ids).count == 12)
    #expect(Set(html.matches(of: /(?:href="|url\()#([^")]+)/).map(\.1)) == Set(ids))
    #expect(!html.contains("<script") && !html.contains("src="))
  }

  @Test func aMarkSurroundsItsCells() {
    let figure = ReportPage.Figure(
      Frame("abcd", "efgh", width: 4), caption: "", marks: [Rect(x: 1, y: 1, width: 2, height: 1)])
    let page = ReportPage(
      title: "", status: .failed, summary: "", sections: [.init("", blocks: [.figure(figure)])])
    // The cells cover x 22 to 42 and y 32 to 52.
    #expect(page.html.contains(#"d="M20 31h24v22h-24z""#))
  }
}
