import TestSupport
import Testing
import Tintproof

struct ColorSchemeTests {
  private let standard = Theme.standard.light

  @Test(
    arguments: [("#D9480F", "#0b0b0b"), ("#1c3faa", "#fcfcfc"), ("#767676", "#000000")]
      as [(Color, Color)])
  func aLabelIsPureOnlyWhereItMustBe(fill: Color, label: Color) {
    var scheme = standard
    scheme[.primary] = fill
    #expect(scheme[.onPrimary] == label)
  }

  @Test func anyPrimaryPassesAndStaysAsWritten() {
    var generator = SeededGenerator(seed: 5)
    let extremes: [Color] = [.black, .white, "#ffff00", "#0000ff", "#777777"]
    for color in extremes + (0..<300).map({ _ in Color.random(using: &generator) }) {
      var theme = Theme.builtIn.filter { $0.level == .aa }.randomElement(using: &generator)!
      for mode in Appearance.allCases {
        theme[mode][.primary] = color
        let scheme = theme[mode]
        #expect(scheme[.primary] == color)
        #expect(Surface.all.allSatisfy { scheme[$0.role].distance(to: scheme[.selection]) >= 0.05 })
      }
      #expect(ThemeValidator().validate(theme).errors == [], "\(color) in \(theme.id)")
    }
  }

  @Test func aWrittenCompanionStaysUntilItIsReset() {
    var scheme = standard
    scheme[.link] = "#eeeeee"
    scheme[.primary] = "#005500"
    #expect(scheme[.link] == "#eeeeee")
    scheme.reset(.link)
    #expect(scheme[.link] == "#005500")
    #expect(scheme.origin(of: .link) == .computed)
    scheme.reset(.primary)
    #expect(scheme == standard)
  }

  static let children: [([ColorRole: Color], ContrastLevel, ColorScheme.Origin)] = [
    ([:], .aa, .inherited), ([.accent: "#123456"], .aa, .inherited),
    ([.surface: "#ffffff"], .aa, .inherited), ([.primary: "#123456"], .aa, .computed),
    ([.surface: "#cccccc"], .aa, .computed), ([:], .aaa, .computed),
  ]

  @Test(arguments: children)
  func anInheritedCompanionYieldsToANewSourceOrAFailure(
    written: [ColorRole: Color], level: ContrastLevel, origin: ColorScheme.Origin
  ) {
    let parent = ColorScheme(parent: standard, written: [(.link, "#666666")], level: .aa)
    let child = ColorScheme(parent: parent, written: written.map { ($0, $1) }, level: level)
    #expect(child.origin(of: .link) == origin)
    #expect((child[.link] == "#666666") == (origin == .inherited))
    #expect(child[.link].contrast(with: child[.surface]) >= level.textRatio)
  }

  @Test func editsInAnyOrderGiveWhatOneStepGives() {
    var generator = SeededGenerator(seed: 6)
    let roles = ColorRole.builtIn + [Tone("staging").fill, Tone("canary").text]
    for _ in 0..<60 {
      let written = roles.shuffled(using: &generator).prefix(8).map {
        ($0, Color.random(using: &generator))
      }
      let parent = ColorScheme(parent: standard, written: written.suffix(3), level: .aa)
      let untouched = ColorScheme(parent: parent, written: [], level: .aa)
      var edited = untouched
      for (role, color) in written.prefix(5).reversed() { edited[role] = color }
      #expect(edited == ColorScheme(parent: parent, written: written.prefix(5), level: .aa))
      for (role, _) in written.prefix(5) { edited.reset(role) }
      #expect(edited == untouched)
    }
  }

  @Test func writingAFillDeclaresItsTone() {
    let staging = Tone("staging")
    var theme = Theme.standard
    #expect(theme.light[staging.text] == theme.light[.accentText])
    theme.light[staging.fill] = "#ffd0f0"
    #expect(theme.light.tones == Tone.builtIn + [staging])
    #expect(theme.light[staging.label] == "#0b0b0b")
    let report = ThemeValidator().validate(theme)
    #expect((report.passingPairCount, report.checkedPairCount) == (84, 84))
    #expect(report.findings.map(\.code) == [.oneSidedTone])
    theme.light.reset(staging.fill)
    #expect(theme == .standard)
  }

  @Test func companionsFollowTheLevel() {
    var theme = Theme.standard
    theme.level = .aaa
    #expect(theme.light[.link].contrast(with: theme.light[.surface]) >= 7)
    theme.light = standard
    #expect(theme.light[.link].contrast(with: theme.light[.surface]) >= 7)
    theme.level = .aa
    #expect(theme == .standard)
  }
}
