import Testing
import Tintproof
import TintproofRender
import TintproofViews

struct GalleryTests {
  func html(of theme: Theme, text: String = "Deploy") -> String {
    let frames = [Frame(text, width: 12), Frame(text, width: 12)]
    let page = Gallery.Page(section: text, title: text, frames: frames)
    return Gallery(theme: theme, pages: [page, page]).html
  }

  @Test func textStaysText() {
    var theme = Theme.standard
    theme.name = "</title><script>"
    theme.icons = ["<script>": "<script>"]
    theme.light[Tone("<script>").fill] = "#336699"
    let html = html(of: theme, text: "<script>")
    #expect(!html.contains("<script"))
    #expect(html.contains("<h1>&lt;/title&gt;&lt;script&gt;</h1>"))
    #expect(html.contains(" on &lt;script&gt;<small>"))
  }

  @Test func idsAreUniqueAndEveryReferenceHasOne() {
    let html = html(of: .standard)
    let ids = html.matches(of: /\sid="([^"]+)"/).map(\.1)
    #expect(ids.count == 7 && Set(ids).count == 7)
    #expect(Set(html.matches(of: /(?:href="|url\()#([^")]+)/).map(\.1)) == Set(ids))
  }

  @Test func theTableHasTheThemesModesAndMarksWhatFails() {
    var theme = Theme.standard
    theme.appearances = [.light]
    theme.light[.background] = "#ffffff"
    theme.light[.textMuted] = "#777777"
    let html = html(of: theme)
    #expect(html.ranges(of: "<tr><td>").count == 40 && html.contains("✗ Rejected"))
    let row = html.split(separator: "\n").first { $0.contains("#777777 on #ffffff") }
    #expect(row?.contains("4.47:1") == true && row?.contains("✗ fails") == true)
  }
}
