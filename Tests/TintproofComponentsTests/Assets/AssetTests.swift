import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct AssetTests {
  func drawn(_ view: some View, _ glyphSet: GlyphSet = .unicode, width: Int = 20) -> String {
    view.rendered(size: Size(width: width, height: 3), options: ViewOptions(glyphSet: glyphSet))
      .text
  }

  @Test(arguments: [(GlyphSet.nerdFont, "\u{f061}"), (.unicode, "→"), (.ascii, ">")])
  func anIconFollowsTheGlyphSet(set: GlyphSet, glyph: String) {
    #expect(drawn(Icon.arrowRight, set).hasPrefix(glyph))
    #expect(drawn(Icon("plain", ascii: "p"), set).hasPrefix("p"))
  }

  @Test func aThemeReplacesAnIconWhereTheTerminalCanShowIt() {
    var theme = Theme.standard
    theme.icons["arrow-right"] = "»"
    #expect(drawn(Icon.arrowRight.theme(theme)).hasPrefix("»"))
    theme.icons["success"] = "★"
    #expect(drawn(Icon.success.theme(theme), .ascii).hasPrefix("v"))
  }

  @Test func displayTextIsDrawnInBlocks() {
    #expect(drawn(DisplayText("Hi")) == "█ █ █\n█▀█ █\n▀ ▀ ▀\n")
  }

  @Test func displayTextFallsBackToATitle() {
    #expect(drawn(DisplayText("Hi"), width: 4).hasPrefix("Hi"))
    #expect(drawn(DisplayText("東京")).hasPrefix("東京"))
    #expect(drawn(DisplayText("Hi"), .ascii).hasPrefix("Hi"))
  }

  @Test func theKitsWordsFollowTheLocaleAndAnAppsTranslation() {
    let view = VStack {
      Button("OK") {}
      KeyHints()
    }
    #expect(
      TestScreen(view, options: ViewOptions(locale: "de_DE.UTF-8")).text.contains("enter drücken"))
    let french = view.translation(Translation("fr", ["press": "appuyer"]))
    #expect(TestScreen(french, options: ViewOptions(locale: "fr")).text.contains("enter appuyer"))
  }
}
