import TestSupport
import Testing
import Tintproof
import TintproofFormats

/// The theme has the modes and colours that a visitor to the page sees.
@Suite struct CSSPageTests {
  private static let base =
    ":root { --hue: 210; --bg: #fff; --primary: #0055aa; --accent: #b01070 }"

  private func importing(_ first: String, _ second: String) throws -> ImportedTheme {
    let folder = try TemporaryFolder()
    return try ThemeImporter().importTheme(
      at: [folder.write("a.css", first), folder.write("b.css", second)])
  }

  @Test(arguments: [".dark", ":root"])
  func aSecondStylesheetOverridesTheFirst(selector: String) throws {
    let imported = try importing(
      Self.base, "\(selector) { --bg: #101010; --primary: hsl(var(--hue) 100% 60%) }")
    #expect(imported.primaries == ["#0055aa", "#3399ff"])
    #expect(imported.theme.dark[.accent] == "#b01070")
  }

  @Test func anOverrideInTheSameModeGivesOneMode() throws {
    #expect(try importing(Self.base, ":root { --primary: #aa0000 }").primaries == ["#aa0000"])
  }

  @Test func aPageThatIsDarkAlreadyKeepsItsOwnColours() throws {
    let sheet = ":root { --bg: #060606; --primary: #2a9fd6 } [data-theme=dark] { --bg: #212529 }"
    let theme = try ThemeImporter().css(sheet).theme
    #expect(theme.appearances == [.dark] && theme.dark[.background] == "#060606")
  }

  @Test func lightTextMakesDarkMode() throws {
    let theme = try ThemeImporter().css(":root { --text: #fafafa; --primary: #2a9fd6 }").theme
    #expect(theme.dark[.text] == "#fafafa" && theme.light[.text] != "#fafafa")
  }

  @Test func twoValuesOfOneAttributeAreTheModes() throws {
    let sheet = """
      [data-md-color-scheme=paper] { --x: #0055aa } [data-md-color-scheme=slate] { --x: #88bbff }
      """
    #expect(try importingX(sheet, scheme: "paper,slate").primaries == ["#0055aa", "#88bbff"])
  }

  @Test func anAliasOfALabelIsNotText() throws {
    let theme = try ThemeImporter().css(
      """
      :root { --bg: #0a0a0a; --primary: #88bbff; --destructive: #82181a;
        --destructive-foreground: #fafafa; --color-destructive-foreground: #fafafa }
      """
    ).theme
    #expect(theme.dark[.onError] == "#fafafa" && theme.dark[.errorText] != "#fafafa")
  }
}
