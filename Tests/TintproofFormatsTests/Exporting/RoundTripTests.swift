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
  func aTerminalScheme(format: ExportFormat, side: Appearance) throws {
    for theme in Self.themes {
      let back = try imported(theme.exported(as: format, appearance: side))
      let roles: [ColorRole] = [.background, .text]
      #expect(back.appearances == [side])
      #expect(roles.filter { back[side][$0] != theme[side][$0] } == [], "\(theme.id)")
      #expect(back.ansi[side] == theme.ansiColors(for: side))
      var again = back
      again.name = theme.name
      #expect(
        again.exported(as: format) == theme.exported(as: format, appearance: side), "\(theme.id)")
    }
  }

  @Test(arguments: Appearance.allCases)
  func base16(side: Appearance) throws {
    for theme in Self.themes {
      let text = theme.exported(as: .base16, appearance: side)
      let back = try imported(text)
      #expect([ColorRole.background, .text].allSatisfy { back[side][$0] == theme[side][$0] })
      #expect(back.ansi[side]?[1...6] == theme.ansiColors(for: side)[1...6])
      #expect(
        back.exported(as: .base16).split(separator: "palette:")[1]
          == text.split(separator: "palette:")[1])
      #expect(try imported(back.exported(as: .base16))[side] == back[side])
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
  func designTokens(only: Appearance?) throws {
    for theme in Self.themes {
      let back = try imported(theme.exported(as: .dtcg, appearance: only))
      #expect(back.appearances == only.map { [$0] } ?? Appearance.allCases)
      for side in back.appearances {
        #expect(theme[side].roles.filter { back[side][$0] != theme[side][$0] } == [], "\(theme.id)")
        #expect(back.ansi[side] == theme.ansiColors(for: side))
      }
    }
  }
}
