import Testing
import Tintproof
import TintproofFormats

/// A tone that only one mode declares is drawn as `accent` in the other, and is exported so.
struct OneModeToneTests {
  func theme(declaringIn mode: Appearance) -> Theme {
    var theme = Theme.forest
    theme[mode][Tone("staging").fill] = "#7048e8"
    return theme
  }

  @Test(arguments: Appearance.allCases)
  func aTemplateNamesItInTheOtherMode(declaring: Appearance) throws {
    let theme = theme(declaringIn: declaring)
    let other = theme[declaring.opposite]
    func fill(_ text: String) throws -> String {
      try ExportTemplate(text).filled(with: theme, appearance: declaring.opposite).text
    }
    #expect(
      try fill("{{ staging }} {{ onStaging }} {{ stagingText }} {{ stagingTint }}")
        == "\(other[.accent]) \(other[.onAccent]) \(other[.accentText]) \(other[.accentTint])")
    #expect(try fill("{{ for r in roles }} {{ r.name }},{{ end }}").contains(" staging,"))
    #expect(try fill("{{ for p in pairs }} {{ p.name }},{{ end }}").contains(" onStaging,"))
  }

  /// Without a property of its own, dark mode would inherit the text colour of light mode.
  @Test func aStylesheetSetsItInDarkMode() {
    let theme = theme(declaringIn: .light)
    let lines = theme.exported(as: .css).split(separator: "\n")
    let darkRule = lines.drop { $0 != #"[data-appearance="dark"] {"# }.prefix { $0 != "}" }
    #expect(darkRule.contains("  --color-staging-text: \(theme.dark[.accentText]);"))
  }

  @Test func anAppOfOneModeKeepsIt() {
    let text = theme(declaringIn: .light).exported(as: .typescript, appearance: .dark)
    #expect(text.contains("stagingText"))
  }
}
