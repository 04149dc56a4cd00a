import TestSupport
import Testing
import Tintproof

struct WarningRepairTests {
  private func warnings(of theme: Theme) -> [Finding] { ThemeValidator().validate(theme).warnings }

  /// A built-in theme with a few random roles. Its surfaces stay, and they leave room for four
  /// distinct statuses, so every warning can be avoided.
  private func editedTheme(using generator: inout SeededGenerator) -> Theme {
    var theme = Theme.builtIn[.random(in: Theme.builtIn.indices, using: &generator)]
    let roles = Tone.builtIn.flatMap { [$0.fill, $0.label, $0.text] } + [.selection, .onSelection]
    for mode in Appearance.allCases {
      for role in roles.shuffled(using: &generator).prefix(5) {
        theme[mode][role] = .random(using: &generator)
      }
    }
    return theme
  }

  private func expectRecognisableStatuses(in repaired: Theme, from theme: Theme) {
    for mode in theme.appearances {
      for role in Tone.statuses.flatMap({ [$0.fill, $0.text] }) {
        let color = repaired[mode][role]
        #expect(color.oklch.chroma > 0.04 && color.hueShift(from: theme[mode][role]) < 14)
      }
    }
  }

  @Test(arguments: Theme.builtIn)
  func aBuiltInThemeIsLiftedWithoutWarnings(theme: Theme) throws {
    let repaired = try theme.repaired(level: .aaa).theme
    #expect(ThemeValidator().validate(repaired).findings == [])
    expectRecognisableStatuses(in: repaired, from: theme)
  }

  @Test(arguments: ContrastLevel.allCases, 1...2)
  func aRepairAddsNoWarning(level: ContrastLevel, seed: UInt64) throws {
    var generator = SeededGenerator(seed: seed)
    for _ in 0..<25 {
      let theme = editedTheme(using: &generator)
      let report = ThemeValidator().validate(try theme.repaired(level: level).theme)
      #expect(report.errors == [])
      #expect(
        Set(report.warnings.map(\.subject)).subtracting(warnings(of: theme).map(\.subject)) == [])
    }
  }

  @Test(arguments: ContrastLevel.allCases)
  func aStrictRepairClearsEveryWarningOnce(level: ContrastLevel) throws {
    var generator = SeededGenerator(seed: 3)
    for _ in 0..<15 {
      var theme = editedTheme(using: &generator)
      theme.ansi.dark = (0..<16).map { _ in .random(using: &generator) }
      let repaired = try theme.repaired(level: level, clearing: .allWarnings).theme
      #expect(ThemeValidator().validate(repaired).findings == [])
      #expect(try repaired.repaired(clearing: .allWarnings).theme == repaired)
    }
  }

  @Test func onlyAStrictRepairChangesAThemeThatPasses() throws {
    var theme = Theme.standard
    theme.light[.primary] = theme.light[.error]
    theme.light[.info] = theme.light[.success]
    #expect(warnings(of: theme).count == 2)
    #expect(try theme.repaired().theme == theme)
    let strict = try theme.repaired(clearing: .roleWarnings)
    #expect(
      warnings(of: strict.theme) == [] && strict.theme.light[.primary] == theme.light[.primary])
    expectRecognisableStatuses(in: strict.theme, from: theme)
    let keptError = try theme.repaired(keeping: [.error], clearing: .roleWarnings).theme
    #expect(warnings(of: keptError) == [] && keptError.light[.error] == theme.light[.error])
  }

  @Test func twoEqualStatusesNeedOneSmallChange() throws {
    var theme = Theme.standard
    theme.dark[.info] = theme.dark[.success]
    let changes = try theme.repaired(clearing: .roleWarnings).changes
    #expect(changes.count == 1 && changes.allSatisfy { $0.after.distance(to: $0.before) < 0.08 })
  }

  @Test func ansiColorsMoveOnlyWhenAsked() throws {
    var theme = Theme.standard
    theme.dark[.background] = .black
    theme.ansi.dark = Array(repeating: "#000060", count: 16)
    #expect(try theme.repaired(clearing: .roleWarnings).theme.ansi == theme.ansi)
    let repair = try theme.repaired(clearing: .allWarnings)
    #expect(repair.ansiChanges.map(\.index) == Array(1...6) + Array(9...14))
    #expect(repair.ansiChanges.allSatisfy { (2..<2.05).contains($0.after.contrast(with: .black)) })
  }
}
