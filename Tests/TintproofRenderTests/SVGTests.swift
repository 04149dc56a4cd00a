import Testing
import Tintproof
import TintproofRender
import TintproofViews

/// Cells are 10 by 20 pixels, inside a margin of 12.
struct SVGTests {
  static let redOnBlue = CellStyle(
    foreground: .rgb(Color(rgb: 0xff0000)), background: .rgb(Color(rgb: 0x0000ff)))

  @Test func textStaysText() {
    let svg = Frame("<b>&\u{FFFF}", width: 5).svg(title: "</title>\u{1B}")
    #expect(svg.contains("<title>&lt;/title&gt;\u{FFFD}</title>"))
    #expect(svg.contains(">&lt;b&gt;&amp;</text>"))
    #expect(!svg.unicodeScalars.contains("\u{FFFF}"))
  }

  @Test func runsSitOnTheGrid() {
    let svg = Frame("to do  ok漢", width: 11).svg(title: "")
    #expect(svg.contains(#"<text y="27" x="12" textLength="50">to do</text>"#))
    #expect(svg.contains(#"<text y="27" x="82" textLength="20">ok</text>"#))
    #expect(svg.contains(#"<text y="27" x="112" text-anchor="middle">漢</text>"#))
  }

  @Test func scriptsThatJoinAreSetWhole() {
    let svg = Frame("مدة 14 يوم. ok नमन", width: 18).svg(title: "")
    let stretched = #"text-anchor="middle" textLength="110" lengthAdjust="spacingAndGlyphs""#
    #expect(svg.contains(#"x="67" \#(stretched) direction="rtl">مدة 14 يوم.</text>"#))
    #expect(svg.contains(">ok</text>") && svg.contains(#"Glyphs">नमन</text>"#))
  }

  @Test func noLineOrBlockIsLeftToTheFont() {
    let values = Array(0x2500...0x259F) + Array(0x2801...0x28FF) + [0x25CB, 0x25CF, 0x25D6, 0x25D7]
    let pictures = values.compactMap(Unicode.Scalar.init).map {
      Frame(String($0), width: 1).svg(title: "")
    }
    #expect(pictures.allSatisfy { !$0.contains("<text") })
    #expect(Set(pictures).count == values.count)
  }

  @Test(arguments: [
    ("──", "  ", "M12 21h20v1h-20z"), ("┃ ", "┃ ", "M15 12h3v40h-3z"),
    ("██", "██", "M12 12h20v40h-20z"), ("▗▖", "▝▘", "M17 22h10v20h-10z"),
  ])
  func neighborsJoinIntoOneShape(top: String, bottom: String, path: String) {
    let svg = Frame(top, bottom, style: Self.redOnBlue, width: 2).svg(title: "")
    #expect(svg.contains(##"<path fill="#ff0000" d="\##(path)"/>"##))
  }

  static let attributes: [(TextAttributes, String)] = [
    (.bold, #"font-weight="bold""#), (.italic, #"font-style="italic""#),
    (.underline, "M12 29h10v1"), (.strikethrough, "M12 22h10v1"),
    (.reverse, ##"<g fill="#0000ff">"##), (.dim, ##"<g fill="#800080">"##),
  ]

  @Test(arguments: attributes)
  func drawsAttributes(attribute: TextAttributes, markup: String) {
    var style = Self.redOnBlue
    #expect(!Frame("a", style: style, width: 1).svg(title: "").contains(markup))
    style.attributes = attribute
    #expect(Frame("a", style: style, width: 1).svg(title: "").contains(markup))
  }

  @Test(arguments: [(Appearance.light, "#ffffff"), (.dark, "#17191c")])
  func defaultColorsFollowTheAppearance(appearance: Appearance, ground: String) {
    let svg = Frame([[]], width: 1, appearance: appearance).svg(title: "")
    #expect(svg.contains(#"<path fill="\#(ground)" d="M0 0h34v44h-34z"/>"#))
  }
}
