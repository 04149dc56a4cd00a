import Testing
import Tintproof

struct ThemeDiffTests {
  @Test func aThemeDoesNotDifferFromItself() {
    let diff = ThemeDiff(from: .forest, to: .forest)
    #expect(diff.tokens == [] && diff.worsePairs == [])
  }

  @Test func companionsAreToldFromWrittenRoles() {
    var theme = Theme.standard
    theme.light[.primary] = "#D9480F"
    theme.spacing.lg = 7
    theme.icons["check"] = "x"
    let diff = ThemeDiff(from: .standard, to: theme)
    #expect(
      diff.tokens.filter { !$0.isComputed }.map(\.path)
        == ["light.primary", "spacing.lg", "icons.check"])
    #expect(diff.tokens.contains { $0.path == "light.link" && $0.isComputed })
    #expect(diff.worsePairs.contains { $0.pair.foreground == .onPrimary && $0.passes })
    #expect(!diff.breaksPairs)
    #expect(ThemeDiff(from: theme, to: .standard).tokens.last?.after == nil)
  }

  @Test func onlyAPairThatPassedCanBreak() {
    var poor = Theme.standard
    var poorer = Theme.standard
    poor.light[.textMuted] = "#999999"
    poorer.light[.textMuted] = "#aaaaaa"
    #expect(ThemeDiff(from: .standard, to: poor).worsePairs.map(\.isBroken) == [true, true, true])
    #expect(ThemeDiff(from: poor, to: poorer).worsePairs.map(\.isBroken) == [false, false, false])
    #expect(ThemeDiff(from: poorer, to: poor).worsePairs == [])
  }

  @Test func aRaisedLevelBreaksPairsThatDidNotMove() {
    var strict = Theme.standard
    strict.level = .aaa
    let pairs = ThemeDiff(from: .standard, to: strict).worsePairs
    #expect(pairs.contains { $0.isBroken && $0.before == $0.after })
  }

  @Test func aModeCountsOnlyOnceItIsDrawn() {
    var night = Theme.standard
    night.appearances = [.dark]
    night.light[.text] = .white
    #expect(ThemeDiff(from: .standard, to: night).tokens.map(\.path) == ["appearances"])
    var both = night
    both.appearances = [.light, .dark]
    #expect(ThemeDiff(from: night, to: both).breaksPairs)
  }
}
