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
    }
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
