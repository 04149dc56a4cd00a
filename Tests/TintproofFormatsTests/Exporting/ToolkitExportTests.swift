import Foundation
import Testing
import Tintproof
import TintproofFormats

struct ToolkitExportTests {
  @Test(arguments: Theme.builtIn)
  func everyStyleReachesItsRatio(theme: Theme) throws {
    let styles = theme.exported(as: .typescript).split(separator: "\n")
      .filter { $0.contains(": pair(") }.map { $0.split(separator: "\"").map(String.init) }
    // Two modes, each with 27 inks on three surfaces and 17 fills.
    #expect(styles.count == 2 * (3 * 27 + 17))
    for style in styles {
      let isMark = ["borderStrong", "focus", "chart"].contains { style[0].contains($0) }
      let colors = try [style[1], style[3]].map {
        Color(rgb: try #require(UInt32($0.dropFirst(), radix: 16)))
      }
      let needed = isMark ? theme.level.lineRatio : theme.level.textRatio
      #expect(colors[0].contrast(with: colors[1]) >= needed, "\(style)")
    }
  }

  @Test(arguments: [
    (ExportFormat.ratatui, ["type_", "a_1", "a1_2", "tone_9", "tone"].map { "pub \($0): Color," }),
    (.lipgloss, ["Type", "A1", "A12", "Tone9", "Tone"].map { "\t\($0) string" }),
    (.typescript, ["type", "a1", "a12", "tone9", "tone"].map { "readonly \($0): Color;" }),
  ])
  func eachToneGetsAnIdentifierOfItsOwn(format: ExportFormat, fields: [String]) {
    var theme = Theme.standard
    for name in ["type", "a 1", "9", "色"] { theme.light[Tone(name).fill] = "#7048e8" }
    theme.dark[Tone("a1").fill] = "#b197fc"
    let lines = theme.exported(as: format).split(separator: "\n")
    for field in fields {
      #expect(lines.count { $0.hasSuffix(field) } == 1, "\(field)")
    }
  }

  @Test(arguments: [
    (ExportFormat.lipgloss, #""é\"\\\U0000000a\U0000202e""#),
    (.ratatui, #""é\"\\\u{a}\u{202e}""#), (.typescript, #""é\"\\\u{a}\u{202e}""#),
  ])
  func aNameIsEscapedForItsLanguage(format: ExportFormat, literal: String) {
    var theme = Theme.standard
    theme.name = "é\"\\\n\u{202e}"
    #expect(theme.exported(as: format).contains(literal))
  }
}
