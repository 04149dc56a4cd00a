import TestSupport
import Testing
import Tintproof
import TintproofFormats

@Suite struct TokenMeaningTests {
  /// Imports `name=colour` pairs, separated by spaces.
  private static func imported(_ pairs: String) throws -> ImportedTheme {
    let members = pairs.split(whereSeparator: \.isWhitespace).map { pair in
      let halves = pair.split(separator: "=")
      return "'\(halves[0])':<\(halves[1])>"
    }
    return try ThemeImporter().tokens("{\(members.joined(separator: ","))}")
  }

  /// Each case is a set, and the roles that it gives. A role with `!` must have no token.
  @Test(arguments: [
    (
      """
      brand-background-primary=#b01030 neutrals-background-canvas=#fafafa
      feedback-foreground-neutral=#202020 neutrals-foreground-primary=#101010
      """, "primary=#b01030 background=#fafafa text=#101010"
    ),
    ("Primary-Standard=#c01070 Text&Icon-Standard=#101010", "primary=#c01070 text=#101010"),
    (
      "brand=#0055aa page-txt-default=#301010 bg-critical-primary=#b01020 icon-info-primary=#1050b0",
      "text=#301010 error=#b01020 info=#1050b0"
    ),
    (
      """
      background=#fff foreground=#0a0a0a card=#fff card-foreground=#111 primary=#171717
      primary-foreground=#fafafa secondary=#f5f5f5 muted=#f4f4f4 muted-foreground=#666666
      accent=#f5f5f5 accent-foreground=#171717 destructive=#e7000b sidebar-primary=#1447e6
      """,
      "text=#0a0a0a onPrimary=#fafafa surface=#f4f4f4 textMuted=#666666 !accent !primaryText"
    ),
    (
      "bs-body-color=#212529 bs-body-bg=#fffffe bs-primary=#0d6efd bs-secondary=#6c757d",
      "text=#212529 background=#fffffe primary=#0d6efd !accent"
    ),
    (
      "accent-8=#8da4ef accent-9=#3e63dd accent-10=#3358d4 accent-12=#1f2d5c gray-12=#202020",
      "primary=#3e63dd text=#202020"
    ),
    (
      "color-brand-100=#fde color-brand-500=#d0207a color-brand-600=#b01060 color-accent=#087f5b",
      "primary=#d0207a accent=#087f5b"
    ),
    (
      "colorPrimaryDark=#3700b3 colorPrimary=#6200ee colorOnPrimary=#fffffe colorAccent=#018786",
      "primary=#6200ee onPrimary=#fffffe accent=#018786"
    ),
    ("AccentColor=#635bff", "primary=#635bff !accent"),
    ("bgcolor=#fffff0 textcolor=#111111 PRIMARY_BLUE=#0055aa", "text=#111111 primary=#0055aa"),
    // The same names, told apart by their colours.
    ("bg-primary=#fefefe text-primary=#111111 brand=#0055aa", "background=#fefefe text=#111111"),
    ("bg-primary=#002266 text=#111111", "primary=#002266 !background"),
    ("primary=#0055aa text-primary=#0055aa", "primaryText=#0055aa !text"),
    ("primary=#0055aa alert=#c01010", "error=#c01010 !warning"),
    ("primary=#0055aa alert=#a06a00", "warning=#a06a00 !error"),
    ("primary-fg=#4051b5 primary-bg=#fff accent-bg=#fff", "primary=#4051b5 !accent"),
    ("brand=#0055aa warn=#d32f2f warn-1=#a06a00", "warning=#a06a00"),
    ("brand=#0055aa caution-3=#806000 warning-3=#a05000", "warning=#a05000"),
    ("brand=#0055aa secondary=#6c757d secondary-bg=#eee secondary-color=#555", "textMuted=#555555"),
    // Words that only group or qualify.
    (
      "brand-primary=#3ea973 brand-danger=#d7110f interactive-status-success=#106030",
      "error=#d7110f success=#106030"
    ),
    ("m3_primary_color=#46674f surfaceBorder=#ddd", "primary=#46674f border=#dddddd"),
    ("a_light_colorPrimary=#2c58c3 a_light_colorBackground=#fbfcff", "background=#fbfcff"),
    (
      "brand=#0055aa background=#0002 dialog-bg=#0004 contrast-background=#111",
      "!background !surfaceRaised !text"
    ),
    // A component, a state or a pale tint is not the role.
    (
      "primary=#0055aa chat-background=#222 text-hover=#111 error-bg=#fee tooltip-text=#333",
      "!background !text !error"
    ),
  ])
  func matchesByMeaning(set: String, expected: String) throws {
    let imported = try Self.imported(set)
    for claim in expected.split(separator: " ") {
      let halves = claim.trimmingPrefix("!").split(separator: "=").map(String.init)
      let role = try #require(ColorRole(name: halves[0]))
      let isMatched = imported.notes.contains { $0.trimmingPrefix("light.").hasPrefix("\(role) ←") }
      #expect(isMatched == (halves.count == 2), "\(claim)")
      if halves.count == 2 { #expect(imported.theme.light[role].description == halves[1]) }
    }
    #expect(imported.warnings.isEmpty)
  }

  @Test func orderSpellingAndSeparatorsDoNotMatter() throws {
    var generator = SeededGenerator(seed: 21)
    let meanings = [
      ["bg", "background", "fill"], ["critical", "danger", "error"], ["color", "default"],
    ]
    for _ in 0..<12 {
      let words = meanings.compactMap { $0.randomElement(using: &generator) }.shuffled(
        using: &generator)
      let name =
        Bool.random(using: &generator)
        ? words.joined(separator: "_").uppercased()
        : words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
      let theme = try Self.imported("brand=#0055aa \(name)=#b01020").theme
      #expect(theme.light[.error] == "#b01020", "\(name)")
    }
  }

  @Test(arguments: [
    "md_theme_light_primary=#6750a4 md_theme_dark_primary=#d0bcff md_theme_dark_surface=#141218",
    "primaryLight=#6750a4 primaryDark=#d0bcff backgroundLight=#fff backgroundDark=#141218",
  ])
  func aWordMayNameTheMode(set: String) throws {
    let theme = try Self.imported(set).theme
    #expect([theme.light[.primary], theme.dark[.primary]] == ["#6750a4", "#d0bcff"])
    #expect(theme.dark[.background] == "#141218")
  }

  @Test func aShadeIsNotAMode() throws {
    let set = "primary=#0055aa primary-dark=#003366 background-light=#fff background-dark=#111"
    let theme = try Self.imported(set).theme
    #expect(theme.dark[.background] == "#111111" && theme.dark[.primary] == "#0055aa")
  }

  @Test func aMissingBrandIsAWarningWithCandidates() throws {
    let set = "background=#fff error=#d00000 brand-radish=#c01070 brand-pear=#4a8000"
    let warning = try #require(try Self.imported(set).warnings.first)
    #expect(warning.code == .noBrand)
    #expect(warning.help?.contains(#"are "brand-radish" (#c01070), "brand-pear""#) == true)
    let branded = try ThemeImporter(brand: "#c01070").tokens("{'background':<#fff>}")
    #expect(branded.warnings.isEmpty)
    let twoHues = try Self.imported("background=#fff brand-red=#c01010 brand-blue=#0055aa")
    #expect(twoHues.warnings.map(\.code) == [.noBrand])
  }

  @Test func takesTheSetsOwnTerminalCodeAndChartColours() throws {
    let hues = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"]
    let ansi = hues.enumerated().map { "ansi-\($1)=#10203\($0)" }.joined(separator: " ")
    let theme = try Self.imported(
      """
      background=#fff primary=#0055aa \(ansi) ansi-redBright=#a40e26 syntax-string-regexp=#116329
      syntax-string=#0a3069 code-keyword-bg=#fee code-keyword=#a40e26 chart-2=#007d79
      chart-1=#6929c4 chart-sequential-1=#111 chart-sequential-2=#222 chart-sequential-3=#333
      """
    ).theme
    #expect([1, 9, 10].map { theme.ansi[.light]?[$0] } == ["#102031", "#a40e26", "#102032"])
    let roles: [ColorRole] = [.syntaxString, .syntaxKeyword, .chart1, .chart2]
    #expect(roles.map { theme.light[$0] } == ["#0a3069", "#a40e26", "#6929c4", "#007d79"])
    let partial = try Self.imported("background=#fff primary=#0055aa ansi-red=#c00")
    #expect(partial.theme.ansi[.light] == nil)
    #expect(partial.notes.contains { $0.contains("lack black, green") })
  }

  @Test func countsWhatWasLeftOutByKind() throws {
    let text = """
      {'primary':<#0055aa>,'primary-hover':<#004488>,'red':{'1':<#fee>,'2':<#fcc>},
       'gap':{'$type':'dimension','$value':'4px'}}
      """
    let kinds = try ThemeImporter().tokens(text).reports[0].leftOut.map {
      "\($0.names.count) \($0.title)"
    }
    #expect(kinds == ["2 palette colours", "1 state colours", "1 sizes and spacing"])
  }
}
