import TestSupport
import Testing
import Tintproof

struct RepairTests {
  private static let surfaces: [ColorRole] = [.background, .surface, .surfaceRaised]

  private func theme(_ light: String) throws -> Theme {
    try #require(ThemeLoader.check(json: "{ \"light\": { \(light) } }").theme)
  }

  private func randomTheme(using generator: inout SeededGenerator) -> Theme {
    var theme = Theme.standard
    let mode: Appearance = Bool.random(using: &generator) ? .light : .dark
    theme.appearances = [mode]
    let share = Double.random(in: 0...1, using: &generator)
    let tone = Tone("staging")
    for role in ColorRole.builtIn + [tone.fill, tone.label, tone.text]
    where Double.random(in: 0...1, using: &generator) < share {
      theme[mode][role] = .random(using: &generator)
    }
    return theme
  }

  @Test(arguments: ContrastLevel.allCases, 1...4)
  func anyThemePassesAndStaysSo(level: ContrastLevel, seed: UInt64) throws {
    var generator = SeededGenerator(seed: seed)
    for _ in 0..<30 {
      let theme = randomTheme(using: &generator)
      let repaired = try theme.repaired(level: level).theme
      #expect(ThemeValidator().validate(repaired).errors == [])
      let again = try repaired.repaired()
      #expect(again.theme == repaired && again.changes.isEmpty && repaired.level == level)
      let mode = theme.appearances[0]
      #expect(
        Set(Self.surfaces.map { repaired[mode][$0] }).count
          == Set(Self.surfaces.map { theme[mode][$0] }).count)
    }
  }

  @Test(arguments: ContrastLevel.allCases)
  func aBackgroundIsKeptWheneverBlackOrWhitePassesOnIt(level: ContrastLevel) {
    var generator = SeededGenerator(seed: 5)
    for _ in 0..<50 {
      let theme = randomTheme(using: &generator)
      let mode = theme.appearances[0]
      let background = theme[mode][.background]
      let best = max(background.contrast(with: .black), background.contrast(with: .white))
      let repaired = try? theme.repaired(level: level, keeping: [.background]).theme
      #expect(repaired?[mode][.background] == (best >= level.textRatio ? background : nil))
    }
  }

  @Test(arguments: ContrastLevel.allCases)
  func keptRolesStayOrAreNamed(level: ContrastLevel) {
    var generator = SeededGenerator(seed: 6)
    for _ in 0..<50 {
      let theme = randomTheme(using: &generator)
      let mode = theme.appearances[0]
      let kept = Set(ColorRole.builtIn.shuffled(using: &generator).prefix(3))
      do {
        let repaired = try theme.repaired(level: level, keeping: kept).theme
        #expect(ThemeValidator().validate(repaired).errors == [])
        #expect(kept.allSatisfy { repaired[mode][$0] == theme[mode][$0] })
      } catch {
        #expect(!error.roles.isEmpty && kept.isSuperset(of: error.roles))
      }
    }
  }

  @Test func aLabelMovesBeforeItsFill() throws {
    let theme = try theme(##""primary": "#D9480F", "onPrimary": "#FFFFFF""##)
    #expect(try theme.repaired().changes.map(\.role) == [.onPrimary])
    let changes = try theme.repaired(keeping: [.onPrimary]).changes
    #expect(changes.map(\.role) == [.primary])
    #expect(changes.allSatisfy { $0.after.distance(to: $0.before) < 0.02 })
    #expect(throws: RepairError.self) { try theme.repaired(keeping: [.primary, .onPrimary]) }
  }

  @Test func inheritedSurfacesJoinAWrittenOne() throws {
    let scheme = try theme(##""background": "#101828""##).repaired().theme.light
    #expect(scheme[.background] == "#101828")
    #expect(Self.surfaces.allSatisfy { scheme[$0].distance(to: "#101828") < 0.1 })
    #expect(scheme[.text].luminance > scheme[.textMuted].luminance)
  }

  @Test(arguments: [
    ##""text": "#999999""##, ##""text": "#999999", "textMuted": "#999999""##,
    ##""text": "#999999", "textMuted": "#000000""##,
    ##""textMuted": "#999999", "text": "#666666""##,
  ])
  func textEndsStrongerThanMutedText(roles: String) throws {
    let repaired = try theme(roles).repaired().theme
    let ratios = [ColorRole.text, .textMuted].map {
      repaired.light[$0].contrast(with: repaired.light[.background])
    }
    #expect(ratios[0] >= 1.1 * ratios[1] && ThemeValidator().validate(repaired).isValid)
  }

  @Test(arguments: [(ColorRole.syntaxString, 4.5), (.chart3, 3)])
  func aWrittenContentRoleMovesOnlyAsFarAsItMust(role: ColorRole, ratio: Double) throws {
    let theme = try theme(##""\##(role)": "#50b070""##)
    let repair = try theme.repaired()
    #expect(repair.changes.map(\.role) == [role])
    let color = repair.theme.light[role]
    #expect((ratio..<ratio + 0.1).contains(color.contrast(with: theme.light[.surface])))
    #expect(color.hueShift(from: "#50b070") < 3)
    let kept = try theme.repaired(keeping: [role]).theme
    #expect(kept.light[role] == "#50b070" && ThemeValidator().validate(kept).isValid)
  }

  @Test func aKeptComputedContentRoleStaysAndPasses() throws {
    let theme = try theme(##""background": "#404040""##)
    for role in [ColorRole.syntaxKeyword, .chart2] {
      let repaired = try theme.repaired(keeping: [role]).theme
      #expect(repaired.light[role] == theme.light[role])
      #expect(ThemeValidator().validate(repaired).errors == [])
    }
  }

  @Test func mutedTextStaysQuieter() throws {
    let scheme = try theme(##""text": "#999999", "textMuted": "#bbbbbb""##).repaired().theme.light
    #expect(scheme[.textMuted].contrast(with: scheme[.text]) > 1.2)
    #expect(scheme[.text].luminance < scheme[.textMuted].luminance)
  }
}
