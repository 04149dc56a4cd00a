import Foundation
import TestSupport
import Testing
import Tintproof

@Suite struct ThemeFileTests {
  static let acme: String = """
    {
      "version": 1,
      "id": "acme",
      "name": "Acme",
      "extends": "standard",
      "level": "AA",
      "appearances": ["light", "dark"],
      "palette": { "orange": "#D9480F" },
      "light": { "primary": "{orange}" },
      "dark": { "primary": "oklch(80% 0.14 65)" },
      "spacing": { "md": 2, "lg": 4 },
      "typography": { "title": { "bold": true, "case": "upper" } },
      "components": { "buttonShape": "pill" }
    }
    """

  @Test func aHexColourTakesHexDigitsAndNoOtherCharacter() {
    for code in UInt8(ascii: "#")...UInt8(ascii: "~") {
      let digit = Character(Unicode.Scalar(code))
      let theme = try? Theme(json: ##"{"light": {"shadow": "#12\##(digit)456"}}"##)
      #expect(theme?.light[.shadow].rgb == UInt32("12\(digit)456", radix: 16), "\(digit)")
    }
  }

  @Test func theLibraryExampleWorks() throws {
    let folder = try TemporaryFolder()
    let theme = try Theme(contentsOfFile: folder.write("acme.json", Self.acme))
    #expect("\(theme.light[.primary]) \(theme.spacing.lg)" == "#d9480f 4")

    var brand = Theme.standard
    brand.id = "acme"
    brand.light[.primary] = "#D9480F"
    brand.dark[.primary] = "#FFA94D"
    brand.components.buttonShape = .pill
    #expect(ThemeValidator().validate(brand).isValid)

    let store = ThemeStore()
    try store.apply(brand)
    try store.selectTheme(id: "forest")
    store.setAppearance(.dark)
    #expect(store.theme == .forest && store.appearance == .dark)
  }

  @Test func aFileAsPeopleWriteItLoadsLikeACleanOne() throws {
    let untidy = """
      // Our brand
      { "$schema": "theme.schema.json", "x-owner": { "primary": "#000" }, "Version": "1",
        "ID": " acme ", "name": "Acme", "level": "aa", "radius": null,
        "palette": { "Orange": "D9480F", "$note": 1, },
        "LIGHT": { "Primary": " { orange } ", "on-primary": null },
        "dark": { "primary": "OKLCH(80% 0.14 65) " }, /* in columns */
        "spacing": { "md": "2", "lg": 4.0 },
        "typography": { "Title": { "bold": "TRUE", "case": " Upper" } },
        "components": { "button_shape": "PILL" },
      }
      """.replacingOccurrences(of: "\n", with: "\r\n")
    let bytes = Array(try #require(untidy.data(using: .utf16)))
    let result = ThemeLoader().load(.bytes(bytes, name: "x.json", folder: nil))
    #expect(result.findings == [])
    #expect(result.theme == (try Theme(json: Self.acme)))
  }

  @Test func aWrittenRoleIsCheckedAsWritten() throws {
    #expect(ThemeLoader.check(json: ##"{"light": {"primary": "#D9480F"}}"##).status == .accepted)
    let result = ThemeLoader.check(
      json: ##"{"light": {"primary": "#D9480F",\##n "onPrimary": "#FFFFFF"}}"##)
    let place = FileLocation(
      path: "acme.json", line: 2, column: 15, length: 9, sourceLine: ##" "onPrimary": "#FFFFFF"}}"##
    )
    #expect(result.errors.map(\.location) == [place])
    #expect(result.theme?.light[.onPrimary] == .white)
    #expect((result.passingPairCount, result.checkedPairCount) == (79, 80))
  }

  @Test func idAndNameDefaultToTheFileName() throws {
    let theme = try Theme(json: #"{"extends": "forest"}"#, fileName: "themes/acme.dark.json")
    #expect([theme.id, theme.name] == ["acme.dark", "acme.dark"])
  }

  @Test func onlyTheListedAppearanceIsChecked() {
    let result = ThemeLoader.check(json: #"{"appearances": ["dark"], "light": {"text": "white"}}"#)
    #expect(result.findings == [] && result.checkedPairCount == 40)
  }

  @Test func alphaIsBlendedOverTheThemesOwnBackground() throws {
    let theme = try Theme(
      json: ##"{"dark": {"border": "rgb(255 255 255 / 20%)", "background": "#000"}}"##)
    #expect(theme.dark[.border] == "#333333")
  }

  @Test func aDeclaredToneGetsRolesThatAreChecked() throws {
    let result = ThemeLoader.check(
      json: ##"{"light": {"staging": "#7048e8", "on-staging": "#777"}, "tones": ["staging"]}"##)
    #expect(result.theme?.light[Tone("staging").fill] == "#7048e8")
    #expect(result.errors.map(\.foreground) == [Tone("staging").label])
  }

  @Test func readsIconsDurationsAndANSIColours() throws {
    let ansi = (["{red}"] + Array(repeating: "#123456", count: 15)).description
    let theme = try Theme(
      json:
        ##"{"icons": {"ok": "👍🏽"}, "motion": {"fast": "50ms"}, "palette": {"red": "red"}, "ansi": {"dark": \##(ansi)}}"##
    )
    #expect(theme.icons["ok"] == "👍🏽" && theme.motion.fast == .milliseconds(50))
    #expect(theme.ansi.dark?.prefix(2) == ["#ff0000", "#123456"] && theme.ansi.light == nil)
  }
}
