import Testing
import Tintproof
import TintproofJSON

@Suite struct MarksAndMetricsTests {
  private let file: String = """
    { "id": "acme", "marks": { "cursor": "❯", "bullet-1": "7" }, "metrics": { "rowGutter": 4 },
      "components": { "badgeStyle": "tinted" } }
    """

  @Test func theyLoadAndSaveAndCanBeLookedUp() throws {
    let theme = try Theme(json: file)
    #expect(theme.marks[.cursor] == "❯" && theme.marks[.bullet1] == "7")
    #expect(theme.metrics.rowGutter == 4 && theme.components.badgeStyle == .tinted)
    #expect(try theme.value(at: "marks.cursor") == .string("❯"))
    #expect(try theme.value(at: "marks.ellipsis") == .string("…"))
    #expect(try Theme(json: theme.json()) == theme)
    #expect(try Theme(json: theme.resolvedJSON()) == theme)
    #expect(!theme.resolvedJSON().contains("ellipsis"))
  }

  @Test func theFirstReleaseIsSentOnlyKeysThatItKnows() throws {
    let root = try #require(JSONDocument(Theme(json: file).firstReleaseJSON()).root)
    #expect(root["marks"] == nil && root["metrics"] == nil)
    #expect(
      root["components"]?.members?.map(\.key) == [
        "buttonShape", "fieldStyle", "cardStyle", "progressStyle",
      ])
  }

  @Test func anIconWithTheNameOfAMarkDoesNotReplaceIt() throws {
    #expect(try Theme(json: #"{ "icons": { "cursor": "@" } }"#).marks == MarkSet())
  }

  /// The first release ignored each of these with a warning.
  @Test(arguments: [
    #""metrics": "https://example.com""#, #""metrics": { "indent": 99 }"#, #""metric": 1"#,
    #""marks": [1, 2]"#, #""marks": { "cursor": "->" }"#, #""marks": { "cursr": ">" }"#,
    #""marks": { "text": "a" }"#, #""marks": { "cursor": "\u001b" }"#, #""masks": {}"#,
    #""components": { "badgeStyle": "outline" }"#, #""components": { "badgeStyles": 1 }"#,
  ])
  func aFaultInANewKeyIsAWarning(member: String) throws {
    let theme = try Theme(json: #"{ \#(member), "spacing": { "xl": 9 } }"#)
    let report = ThemeValidator().validate(theme)
    #expect(report.isValid && report.checkedPairCount == 80)
    #expect(report.warnings.count == 1 && report.warnings[0].message.hasSuffix("is ignored"))
    #expect(theme.marks == MarkSet() && theme.metrics == Theme.standard.metrics)
    #expect(theme.components == Theme.standard.components)
  }

  @Test func aFaultBesideANewKeyIsStillAnError() {
    let text = #"{ "marks": {}, "components": { "chipStyle": "solid", "cardStyle": "round" } }"#
    #expect(throws: ValidationReport.self) { try Theme(json: text) }
  }

  @Test(arguments: ["\u{1b}", " "] as [Character])
  func aMarkThatNoFileCanHoldIsRejected(glyph: Character) {
    var theme = Theme.standard
    theme.marks[.cursor] = glyph
    #expect(ThemeValidator().validate(theme).errors.map(\.code) == [.invalidValue])
  }

  @Test func metricsAreClamped() {
    var metrics = Theme.standard.metrics
    metrics.rowGutter = .min
    metrics.indent = .max
    #expect(metrics.rowGutter == 1 && metrics.indent == 8)
  }

  @Test func aBrandChoosesTheTintedStyles() throws {
    let made = BrandTheme(id: "acme", brand: "#E50914").theme
    for theme in [try Theme(json: ##"{ "brand": "#E50914" }"##), try Theme(json: made.json())] {
      let options = theme.components
      #expect(options.bannerStyle == .tinted)
      #expect(
        [options.badgeStyle, options.chipStyle, options.selectionStyle] == [
          .tinted, .tinted, .tinted,
        ])
    }
  }

  @Test func aWrittenStyleOutlastsABrand() throws {
    var registry = ThemeRegistry()
    let parent = try Theme(json: #"{ "id": "parent", "components": { "chipStyle": "solid" } }"#)
    try registry.register(parent)
    let child = try Theme(
      json:
        ##"{ "extends": "parent", "brand": "#1DB954", "components": { "badgeStyle": "solid" } }"##,
      registry: registry)
    #expect(child.components.chipStyle == .solid && child.components.badgeStyle == .solid)
    #expect(child.components.bannerStyle == .tinted)
  }

  @Test func aBrandIsSavedWithOnlyTheStylesThatDifferFromIts() throws {
    var theme = try Theme(json: ##"{ "brand": "#635BFF" }"##)
    #expect(!theme.json().contains("components"))
    theme.components.bannerStyle = .plain
    #expect(try Theme(json: theme.json()) == theme)
  }

  @Test(arguments: ["👉", "界", "❤️"])
  func aWideMarkIsAWarningInAFileAndInCode(glyph: String) throws {
    let loaded = try Theme(json: #"{ "marks": { "cursor": "\#(glyph)", "point": "❤" } }"#)
    #expect(loaded.marks[.cursor] == "▸" && loaded.marks[.point] == "❤")
    var built = Theme.standard
    built.marks[.cursor] = Character(glyph)
    for theme in [loaded, built] {
      let report = ThemeValidator().validate(theme)
      #expect(report.isValid && report.warnings.count == 1)
      #expect(
        report.warnings.first?.message.hasPrefix("marks.cursor must be one cell wide") == true)
    }
  }

  @Test(arguments: [
    (#""mark": { "cursor": ">" }"#, #"did you mean "marks"?"#),
    (#""marks": { "secret": "" }"#, #"the default is "•""#),
    (#""marks": { "check": "x" }"#, #"if it is the name of an icon, move it to "icons""#),
  ])
  func aFaultInMarksSaysWhatToWrite(member: String, help: String) throws {
    let report = ThemeValidator().validate(try Theme(json: #"{ \#(member), "brand": "teal" }"#))
    #expect(report.warnings.map(\.help) == [help])
  }

  @Test func aKeyNamedMarkThatHoldsColoursMeansDark() {
    let report = #expect(throws: ValidationReport.self) {
      try Theme(json: #"{ "mark": { "primary": "teal" } }"#)
    }
    #expect(report?.errors.map(\.help) == [#"did you mean "dark"?"#])
  }
}
