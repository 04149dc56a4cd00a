import TestSupport
import Testing
import Tintproof
import TintproofFormats

@Suite struct TokenMatchingTests {
  private static let corpus: String = Checkout.shared + "/corpus/dtcg/"

  @Test func aFailingLabelIsComputedUnlessMapped() throws {
    let text = "{'primary':<#d9480f>,'on-primary':<#fff>}"
    let imported = try ThemeImporter().tokens(text)
    #expect(ThemeValidator().validate(imported.theme).isValid)
    #expect(imported.notes.contains { $0.contains("onPrimary: computed") && $0.contains("4.29") })
    let mapped = try ThemeImporter(mappings: [.init(role: "onPrimary", token: "on-primary")])
      .tokens(text)
    #expect(mapped.theme.light[.onPrimary] == .white)
  }

  @Test func mappingsAndBrandSettleAPalette() throws {
    let text = "{'blue':{'60':<#0f62fe>,'30':<#a6c8ff>}}"
    let importer = ThemeImporter(mappings: [
      .init(role: "primary", token: "{blue.60}"), .init(role: "dark.primary", token: "blue/30"),
    ])
    let theme = try importer.tokens(text).theme
    #expect([theme.light[.primary], theme.dark[.primary]] == ["#0f62fe", "#a6c8ff"])
    let branded = try ThemeImporter(brand: "#d9480f").tokens(text).theme
    #expect(branded.dark == BrandTheme(id: "a", brand: "#d9480f").theme.dark)
    for (role, token, help) in [("primry", "blue.60", "primary?"), ("link", "blu.60", "blue.60")] {
      let refusal = tokenRefusal {
        try ThemeImporter(mappings: [.init(role: role, token: token)]).tokens(text)
      }
      #expect(refusal.contains("did you mean") && refusal.contains(help))
    }
  }

  @Test func aBrandsSelectionIsComputedOnTheTokensOwnSurfaces() throws {
    let theme = try ThemeImporter().tokens("{'primary':<#d9480f>,'background':<#303030>}").theme
    #expect(theme.dark.origin(of: .selection) == .computed)
  }

  @Test func aContentRoleCanBeMapped() throws {
    let importer = ThemeImporter(mappings: [.init(role: "light.chart2", token: "teal")])
    let imported = try importer.tokens("{'primary':<#0f62fe>,'teal':<#007d79>}")
    #expect(imported.theme.light[.chart2] == "#007d79")
    #expect(imported.notes.contains("light.chart2 ← teal (#007d79)"))
  }

  @Test(arguments: [[Appearance.light, .dark], [.dark], [.light]])
  func anExportComesBackExactly(modes: [Appearance]) throws {
    var generator = SeededGenerator(seed: 6)
    var theme = Theme.forest
    theme.appearances = modes
    for mode in modes {
      let roles = ColorRole.builtIn.shuffled(using: &generator).prefix(16)
      for role in roles + [Tone("staging").fill, Tone("staging").label] {
        let channels = (0..<3).map { _ in UInt8.random(in: 0...255, using: &generator) }
        theme[mode][role] = Color(red: channels[0], green: channels[1], blue: channels[2])
      }
      theme.ansi[mode] = (0..<16).map { Color(xtermIndex: 100 + $0) }
    }
    let imported = try ThemeImporter().importTheme(
      from: Array(theme.exported(as: .dtcg).utf8), name: "light.json")
    let saved = try Theme(json: imported.theme.json())
    #expect(saved.appearances == modes && saved.name == theme.name)
    for mode in modes {
      #expect(saved[mode] == theme[mode] && saved.ansi[mode] == theme.ansi[mode])
    }
  }

  @Test(
    .enabled(if: Checkout.hasShared, "needs the corpus"),
    arguments: [
      ("figma-sds", "#2c2c2c", "#1e1e1e"), ("figma-variables-native", "#2d6af0", "#1d1d1d"),
      ("figma-variables-rest", "#ffbe16", "#33057e"),
      ("material-theme-builder", "#855318", "#19120c"), ("microsoft-fluent", "#0078d4", nil),
      ("style-dictionary-legacy", "#009688", nil), ("terrazzo-colour-contexts", "#0550ae", nil),
      ("tokens-studio-designsystemet", "#0062ba", "#17181a"),
      ("tokens-studio-lion", "#38a169", nil),
    ] as [(String, String, String?)])
  func importsRealTokens(folder: String, primary: String, darkPage: String?) throws {
    let theme = try ThemeImporter().importTheme(at: [Self.corpus + folder]).theme
    #expect(theme.light[.primary].description == primary)
    #expect(theme.dark[.background].luminance < 0.05)
    if let darkPage { #expect(theme.dark[.background].description == darkPage) }
    // Only the tokens' own muted text may fail.
    #expect(ThemeValidator().validate(theme).errors.allSatisfy { $0.foreground == .textMuted })
  }

  @Test(
    .enabled(if: Checkout.hasShared, "needs the corpus"),
    arguments: ["ibm-carbon", "style-dictionary-draft", "terrazzo-refs/dark.json"])
  func refusesRealPalettes(path: String) {
    let refusal = tokenRefusal { try ThemeImporter().importTheme(at: [Self.corpus + path]) }
    #expect(refusal.contains("are a palette") && refusal.contains("--brand"))
  }
}
