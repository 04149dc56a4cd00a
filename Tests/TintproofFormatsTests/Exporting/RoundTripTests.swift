import TestSupport
import Testing
import Tintproof
import TintproofFormats

/// What exporting and importing again keeps. A scheme's cursor and selection are not imported.
struct RoundTripTests {
  static let themes: [Theme] = [.awkward, .forest, .highContrast]

  /// The file's name gives no hint of its format.
  func imported(_ text: String) throws -> Theme {
    try ThemeImporter().importTheme(from: Array(text.utf8), name: "export").theme
  }

  @Test(
    arguments: [
      ExportFormat.iterm2, .windowsTerminal, .alacritty, .kitty, .ghostty, .xresources,
    ], Appearance.allCases)
  func aTerminalScheme(format: ExportFormat, mode: Appearance) throws {
    for theme in Self.themes {
      let back = try imported(theme.exported(as: format, appearance: mode))
      let roles: [ColorRole] = [.background, .text]
      #expect(back.appearances == [mode])
      #expect(roles.filter { back[mode][$0] != theme[mode][$0] } == [], "\(theme.id)")
      #expect(back.ansi[mode] == theme.ansiColors(for: mode))
      var again = back
      again.name = theme.name
      again.id = theme.id
      #expect(
        again.exported(as: format) == theme.exported(as: format, appearance: mode), "\(theme.id)")
    }
  }

  @Test(arguments: Appearance.allCases)
  func base16(mode: Appearance) throws {
    for theme in Self.themes {
      let text = theme.exported(as: .base16, appearance: mode)
      let back = try imported(text)
      #expect([ColorRole.background, .text].allSatisfy { back[mode][$0] == theme[mode][$0] })
      #expect(back.ansi[mode]?[1...6] == theme.ansiColors(for: mode)[1...6])
      #expect(
        back.exported(as: .base16).split(separator: "palette:")[1]
          == text.split(separator: "palette:")[1])
      #expect(try imported(back.exported(as: .base16))[mode] == back[mode])
    }
  }

  @Test func aToneWithTheNameOfAContentRoleStaysThatTone() throws {
    var theme = Theme.forest
    let tones = [Tone("chart1"), Tone("syntax-keyword"), Tone("primaryTint")]
    for tone in tones { theme.dark[tone.fill] = "#b197fc" }
    let text = theme.exported(as: .dtcg)
    #expect(text.split(separator: #""chart1":"#).count == 2 && !text.contains("syntaxKeyword"))
    let back = try imported(text)
    #expect(tones.allSatisfy(back.dark.tones.contains))
    #expect(tones.map { back.dark[$0.fill] } == ["#b197fc", "#b197fc", "#b197fc"])
    let names = theme.exported(as: .css, appearance: .dark).split(separator: "\n")
      .filter { $0.contains("--color-") }.map { $0.prefix { $0 != ":" } }
    #expect(names.count == Set(names).count && names.contains("  --color-chart1-tint"))
  }

  /// The first release exported only the 32 core roles.
  @Test(arguments: [nil, "#1a1a1a"] as [Color?])
  func designTokensWithoutEveryContentRole(comment: Color?) throws {
    let dark = Theme.sunset.dark
    let colors =
      ColorRole.core.map { ($0, dark[$0]) }
      + [comment].compactMap(\.self).map { (.syntaxComment, $0) }
    let tokens = colors.map { #""\#($0)": {"$type": "color", "$value": "\#($1)"}"# }
    let back = try imported(#"{"dark": {\#(tokens.joined(separator: ","))}}"#)
    #expect(ColorRole.core.filter { back.dark[$0] != dark[$0] } == [])
    #expect(ThemeValidator().validate(back).isValid)
    #expect((back.dark.origin(of: .syntaxComment) == .written) == (comment != nil))
  }

  @Test(arguments: [Appearance.light, .dark, nil])
  func designTokensKeepTheirNameAndScales(only: Appearance?) throws {
    var generator = SeededGenerator(seed: 20)
    for var theme in Theme.brands(seed: 3, count: 3) {
      theme.name = "Acme 配色"
      theme.spacing.md = .random(in: 3...4, using: &generator)
      theme.motion.slow = .milliseconds(Int.random(in: 400...900, using: &generator))
      let lines = LineStyle.allCases.shuffled(using: &generator)
      theme.border.divider = lines[0]
      theme.border.container = lines[1]
      theme.border.control = lines[2]
      theme.border.focus = lines[3]
      let text = theme.exported(as: .dtcg, appearance: only)
      let back = try imported(text)
      #expect(back.spacing == theme.spacing && back.border == theme.border)
      #expect(back.motion.slow == theme.motion.slow && back.name == theme.name)
      #expect(back.exported(as: .dtcg) == text)
    }
  }

  func importing(scales: String, roles: [ColorRole] = ColorRole.core) throws -> ImportedTheme {
    let colors = roles.map {
      #""\#($0)": {"$type": "color", "$value": "\#(Theme.sunset.dark[$0])"}"#
    }
    let text = #"{"dark": {\#(colors.joined(separator: ","))}, \#(scales)}"#
    return try ThemeImporter().importTheme(from: Array(text.utf8), name: "export")
  }

  @Test func scalesThatAnotherToolRewrote() throws {
    let back = try importing(
      scales: """
        "gap": {"$value": 3}, "spacing": {"md": {"$value": "{gap}"}},
        "motion": {"slow": {"$value": {"value": 0.7, "unit": "s"}}},
        "border": {"focus": {"$value": "solid"}, "control": {"$value": "solid"},
          "divider": {"$value": "dashed", "$extensions": {"tintproof": {"line": "heavy"}}}}
        """
    ).theme
    #expect(back.spacing.md == 3 && back.motion.slow == .milliseconds(700))
    #expect(
      [back.border.focus, back.border.control, back.border.divider] == [.heavy, .light, .dashed])
  }

  @Test(arguments: [
    ("spacing", "md", "1e300"), ("spacing", "md", "-1"), ("spacing", "md", "1.5"),
    ("spacing", "md", #"{"value": 16, "unit": "px"}"#), ("spacing", "md", #""{spacing.md}""#),
    ("motion", "slow", #"{"value": 1, "unit": "min"}"#), ("border", "focus", #""groove""#),
  ])
  func aScaleThatCannotBeUsedGetsANote(group: String, name: String, value: String) throws {
    let back = try importing(scales: #""\#(group)": {"\#(name)": {"$value": \#(value)}}"#)
    #expect(back.notes.contains { $0.hasPrefix("\(group).\(name) was left out: ") })
    #expect(back.theme.spacing == Theme.standard.spacing)
  }

  @Test func anotherSystemsSpacingIsNotColumns() throws {
    let back = try importing(
      scales: #""spacing": {"md": {"$value": 4}}"#, roles: [.background, .primary])
    #expect(back.theme.spacing == Theme.standard.spacing)
  }

  @Test(arguments: [Appearance.light, .dark, nil])
  func designTokens(only: Appearance?) throws {
    for theme in Self.themes {
      let back = try imported(theme.exported(as: .dtcg, appearance: only))
      #expect(back.appearances == only.map { [$0] } ?? Appearance.allCases)
      for mode in back.appearances {
        #expect(theme[mode].roles.filter { back[mode][$0] != theme[mode][$0] } == [], "\(theme.id)")
        #expect(back.ansi[mode] == theme.ansiColors(for: mode))
      }
    }
  }
}
