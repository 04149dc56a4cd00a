import Testing
import Tintproof
import TintproofFormats

/// Covers the colours that tmux and btop compute from an export, which a tour meets only by chance.
struct ToolColorTests {
  /// The built-in themes, and grounds that leave ever less room for an ink.
  static let themes: [Theme] =
    Theme.builtIn
    + [0x30_3a5f, 0x5a_5a5a, 0x73_7373, 0x8a_7f72, 0xb0_c4de].map { (rgb: UInt32) in
      var theme = Theme.standard
      for role in [ColorRole.background, .surface, .surfaceRaised] {
        theme.dark[role] = Color(rgb: rgb)
      }
      return theme
    }

  @Test(arguments: themes, Appearance.allCases)
  func tmuxStylesPassAsWrittenAndAsRounded(theme: Theme, appearance: Appearance) throws {
    let styles = theme.exported(as: .tmux, appearance: appearance)
      .matches(of: /fg=(#\w+|colour\d+),bg=(#\w+|colour\d+)/)
    #expect(styles.count == 19)
    for style in styles {
      let (ink, ground) = (try color(style.1), try color(style.2))
      let rounded = ink.roundedByTerminal.contrast(with: ground.roundedByTerminal)
      #expect(min(ink.contrast(with: ground), rounded) >= theme.level.textRatio, "\(style.0)")
    }
  }

  @Test(arguments: themes, Appearance.allCases)
  func btopTextPassesAlongEachGradient(theme: Theme, appearance: Appearance) throws {
    let settings = theme.exported(as: .btop, appearance: appearance)
      .matches(of: /theme\[(\w+)\]="(#\w+)"/)
    let colors = Dictionary(uniqueKeysWithValues: try settings.map { ("\($0.1)", try color($0.2)) })
    let ground = try #require(colors["main_bg"])
    let blends =
      [("main_fg", "inactive_fg", 100), ("inactive_fg", "process_start", 100)]
      + ["cpu", "temp", "process"].flatMap {
        [("\($0)_start", "\($0)_mid", 50), ("\($0)_mid", "\($0)_end", 50)]
      }
    for (first, last, steps) in blends {
      let (start, end) = (try #require(colors[first]), try #require(colors[last]))
      let drawn = (0...steps).map { (step: Int) -> Color in
        func blend(_ from: UInt8, _ to: UInt8) -> UInt8 {
          let change: Int = Int(to) - Int(from)
          return UInt8(Int(from) + step * change / steps)
        }
        let (red, green) = (blend(start.red, end.red), blend(start.green, end.green))
        return Color(red: red, green: green, blue: blend(start.blue, end.blue))
      }
      #expect(
        drawn.allSatisfy { $0.contrast(with: ground) >= theme.level.textRatio },
        "\(first) to \(last)")
    }
  }

  private func color(_ text: Substring) throws -> Color {
    text.hasPrefix("#")
      ? Color(rgb: try #require(.init(text.dropFirst(), radix: 16)))
      : Color(xtermIndex: try #require(UInt8(text.dropFirst("colour".count))))
  }
}
