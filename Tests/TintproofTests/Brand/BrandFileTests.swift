import TestSupport
import Testing
import Tintproof

struct BrandFileTests {
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
  }

  private func check(_ json: String, extending base: String? = nil) throws -> LoadResult {
    if let base { try folder.write("base.json", base) }
    return ThemeLoader().check(.file(try folder.write("child.json", json)))
  }

  /// A theme that has no finding, and that loads again from what it saves.
  private func theme(_ json: String, extending base: String? = nil) throws -> Theme {
    let result = try check(json, extending: base)
    #expect(result.findings == [])
    let theme = try result.acceptedTheme()
    #expect(try Theme(json: theme.json()) == theme)
    return theme
  }

  private func colors(_ theme: Theme) -> [ColorScheme] { [theme.light, theme.dark] }

  private func colors(of brand: Color, level: ContrastLevel = .aa) -> [ColorScheme] {
    colors(BrandTheme(id: "made", brand: brand, level: level).theme)
  }

  // MARK: Loading

  @Test func anObjectGivesAnAccentAndNeutrals() throws {
    let loaded = try theme(
      ##"{"brand": {"primary": "#0058A3", "accent": "#FFDB00", "neutrals": "gray"}}"##)
    let brand = Brand(primary: "#0058A3", accent: "#FFDB00", neutrals: .gray)
    #expect(colors(loaded) == colors(BrandTheme(id: "made", brand: brand).theme))
    #expect(loaded.light[.accent] == "#FFDB00" && loaded.dark[.accent] == "#FFDB00")
  }

  @Test func rolesGoOnTopAndTheirCompanionsFollow() throws {
    var loaded = try theme(
      ##"{"brand": "#FFFC00", "light": {"primary": "#1864ab"}, "dark": {"primary": "#74c0fc"}}"##)
    let plain = colors(of: "#FFFC00")[0]
    #expect(loaded.light[.link] == "#1864ab" && loaded.light[.surface] == plain[.surface])
    loaded.light.reset(.primary)
    #expect(loaded.light == plain)
  }

  private static let changes: [(old: String, new: Color)] = [
    ("#FFFC00", "#635BFF"), ("#635BFF", "#FFFC00"), ("#E50914", "#D9480F"),
  ]

  @Test(arguments: changes)
  func aDescendantsPaletteChangesBothModes(old: String, new: Color) throws {
    let loaded = try theme(
      #"{"extends": "base", "palette": {"brand": "\#(new)"}}"#,
      extending: #"{"palette": {"brand": "\#(old)"}, "brand": "{brand}"}"#)
    #expect(colors(loaded) == colors(of: new))
  }

  @Test func aNewPaletteKeepsTheRolesOnTopButNotTheirStaleCompanions() throws {
    let loaded = try theme(
      ##"{"extends": "base", "palette": {"b": "#635BFF"}}"##,
      extending: ##"""
        {"palette": {"b": "#0B7285"}, "brand": "{b}", "light": {"text": "#000", "link": "#054"}}
        """##)
    #expect(loaded.light[.text] == .black && loaded.light.origin(of: .link) == .computed)
  }

  @Test func aDescendantMayDefineTheAlias() throws {
    let loaded = try theme(
      ##"{"extends": "base", "palette": {"b": "#635BFF"}}"##,
      extending: ##"{"extends": "forest", "brand": {"primary": "{b}"}, "dark": {"text": "#fff"}}"##)
    #expect(loaded.light == colors(of: "#635BFF")[0] && loaded.dark[.text] == .white)
  }

  @Test func aBrandReplacesEveryInheritedBuiltInRole() throws {
    let base = ##"""
      {"brand": "#FFFC00", "palette": {"ink": "#111"}, "spacing": {"xl": 9},
       "light": {"text": "{ink}", "focus": "#000", "syntaxString": "#050", "chart2": "#050"}}
      """##
    let middle = ##"{"extends": "base", "brand": "#635BFF", "palette": {"ink": "#222"}}"##
    let loaded = try theme(middle, extending: base)
    #expect(colors(loaded) == colors(of: "#635BFF") && loaded.spacing.xl == 9)

    try folder.write("middle.json", middle)
    let leaf = try theme(##"{"extends": "middle", "palette": {"ink": "#333"}, "level": "AAA"}"##)
    #expect(colors(leaf) == colors(of: "#635BFF", level: .aaa))
  }

  @Test func aDeclaredToneIsStillInherited() throws {
    let loaded = try theme(
      ##"{"extends": "base", "brand": "#635BFF"}"##,
      extending: ##"{"tones": ["beta"], "light": {"beta": "#054"}, "dark": {"beta": "#5fc"}}"##)
    #expect(loaded.dark[Tone("beta").fill] == "#5fc")
  }

  @Test(arguments: ["#E50914", "#888888", "#FFFC00", "#0058A3"] as [Color])
  func aRaisedLevelMakesTheColorsAgain(brand: Color) throws {
    let base = #"{"brand": "\#(brand)"}"#
    let child = try theme(#"{"extends": "base", "level": "AAA"}"#, extending: base)
    #expect(colors(child) == colors(of: brand, level: .aaa))

    var edited = try Theme(json: base)
    #expect(ThemeValidator(level: .aaa).validate(edited).findings == [])
    edited.level = .aaa
    #expect(colors(edited) == colors(child))
  }

  @Test func greyIsGray() throws {
    let grey = try Theme(json: #"{"brand": {"primary": "teal", "neutrals": "Grey"}}"#)
    let gray = try Theme(json: #"{"brand": {"primary": "teal", "neutrals": "gray"}}"#)
    #expect(grey.light == gray.light && grey.light[.surface].oklch.chroma == 0)
  }

  // MARK: Problems

  /// Each has the text that the caret must be under.
  @Test(arguments: [
    (##"{"primary": "red", "accent": "#12"}"##, Finding.Code.invalidColor, "12"),
    (##"{"primary": "red", "acent": "blue"}"##, .unknownKey, "acent"),
    (##"{"primary": "red", "neutrals": "gry"}"##, .invalidValue, "gry"),
    (##"{"primary": "red", "text": "black"}"##, .unknownKey, "text"),
    (##"{"primary": "{red}"}"##, .alias, "{red}"),
    (##"{"accent": "red"}"##, .invalidValue, "accent"),
  ])
  func aFaultInAnObjectOfColorsIsAnError(value: String, code: Finding.Code, text: String) throws {
    let findings = try check(#"{"brand": \#(value)}"#).findings
    let finding = try #require(findings.first)
    #expect(findings.count == 1 && finding.severity == .error && finding.code == code)
    #expect(finding.help != nil)
    #expect(try underlinedText(of: finding).contains(text))
  }

  /// The first release accepts each of these, with a warning.
  @Test(arguments: [
    #""brand": "Acme Inc.""#, ##""brand": "#E5091""##, #""brand": "{missing}""#, #""brand": 7"#,
    #""brand": ["a"]"#, #""brand": {"logo": "a.png", "text": "Hello"}"#,
    #""brand": {"primary": "Acme"}"#, #""brands": "red""#, #""band": {"name": "a"}"#,
  ])
  func anOlderFileIsStillAcceptedWithItsColors(member: String) throws {
    let result = try check(#"{\#(member), "extends": "forest", "spacing": {"xl": 9}}"#)
    #expect(colors(try result.acceptedTheme()) == colors(.forest))
    #expect(result.findings.count == 1 && result.checkedPairCount == 80)
    #expect(result.findings.allSatisfy { $0.location != nil && $0.help != nil })
  }

  @Test(arguments: ["#E5091", "{missing}"])
  func anIgnoredBrandIsTheOnlyFinding(value: String) throws {
    let findings = try check(#"{"brand": "\#(value)"}"#).findings
    #expect(findings.map { $0.message.hasSuffix("so brand is ignored") } == [true])
  }

  @Test func aFindingAboutABrandsRolePointsAtTheBrand() throws {
    let base = ##"{"palette": {"b": "#635BFF"}, "brand": "{b}", "light": {"surface": "#ffe0e0"}}"##
    let result = try check(##"{"extends": "base", "palette": {"b": "#ffe0e0"}}"##, extending: base)
    #expect(try underlinedText(of: #require(result.findings.first)) == ##""#ffe0e0""##)
  }

  @Test func aDescendantThatChangesNothingIsEmpty() throws {
    let result = try check(#"{"extends": "base"}"#, extending: #"{"brand": "teal"}"#)
    #expect(result.findings.map(\.code) == [.emptyTheme])
  }

  private func underlinedText(of finding: Finding) throws -> String {
    let place = try #require(finding.location)
    return String(place.sourceLine.dropFirst(place.column - 1).prefix(place.length))
  }

  // MARK: Saving

  @Test func savingKeepsTheLineAndItsAlias() throws {
    var loaded = try theme(##"{"palette": {"red": "#E50914"}, "brand": "{red}"}"##)
    #expect(loaded.json().contains(#""brand": "{red}""#) && !loaded.json().contains("light"))
    loaded.dark[.text] = .white
    #expect(try Theme(json: loaded.json()) == loaded)
    #expect(loaded.json().contains(#""text""#) && !loaded.json().contains("surface"))
    #expect(!loaded.resolvedJSON().contains("brand"))
    #expect(try Theme(json: loaded.resolvedJSON()) == loaded)
  }

  @Test func raisingTheLevelOfAFileWritesNoRole() throws {
    var document = ThemeDocument(bytes: Array(##"{"brand": "#E50914"}"##.utf8), path: "a.json")
    try document.apply(try #require(document.load().theme).repaired(level: .aaa))
    #expect(document.value(at: ["level"]) == "AAA" && document.value(at: ["brand"]) == "#E50914")
    #expect(document.value(at: ["light"]) == nil && document.value(at: ["dark"]) == nil)
  }

  @Test func aRepairLeavesTheBrandsPaletteEntry() throws {
    let text = ##"{"palette": {"b": "#1DB954"}, "brand": "{b}", "light": {"link": "{b}"}}"##
    var document = ThemeDocument(bytes: Array(text.utf8), path: "a.json")
    try document.apply(try #require(document.load().theme).repaired())
    #expect(document.value(at: ["palette", "b"]) == "#1DB954")
    #expect(ThemeLoader().check(document.source).findings == [])
    try document.remove(at: ["light", "link"])
    #expect(colors(try #require(document.load().theme)) == colors(of: "#1DB954"))
  }
}
