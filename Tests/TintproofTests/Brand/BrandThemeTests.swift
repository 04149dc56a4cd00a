import TestSupport
import Testing
import Tintproof

struct BrandThemeTests {
  private static let awkward: [Color] = [
    "#D9480F", "#A8001D", "#166E4D", "#016FAF", "#F5AC01", "#FFFF00", "#FFC0CB", "#808080",
    "#000000", "#FFFFFF", "#F4F6F8", "#E8E8E8", "#FFFDD0", "#0000FF",
  ]

  @Test(arguments: awkward, ContrastLevel.allCases)
  func awkwardBrandsDrawNoFinding(brand: Color, level: ContrastLevel) {
    expectSoundTheme(from: Brand(primary: brand), level: level)
  }

  @Test(arguments: awkward, ContrastLevel.allCases)
  func awkwardAccentsDrawNoFinding(accent: Color, level: ContrastLevel) {
    for primary in ["#E50914", "#E8E8E8", "#FFFC00", "#000000"] as [Color] {
      expectSoundTheme(from: Brand(primary: primary, accent: accent), level: level)
    }
  }

  @Test(arguments: 0..<4 as Range<UInt64>, ContrastLevel.allCases)
  func randomBrandsDrawNoFinding(seed: UInt64, level: ContrastLevel) {
    var generator = SeededGenerator(seed: seed)
    for count in 0..<40 {
      let brand = Brand(
        primary: .random(using: &generator),
        accent: count.isMultiple(of: 2) ? .random(using: &generator) : nil,
        neutrals: count.isMultiple(of: 3) ? .gray : .tinted)
      expectSoundTheme(from: brand, level: level)
    }
  }

  @Test(arguments: ["#E50914", "#1DB954", "#635BFF", "#FFFC00"] as [Color])
  func aBrandThatShowsOnTheDarkPageIsExactThere(brand: Color) {
    #expect(BrandTheme(id: "acme", brand: brand).theme.dark[.primary] == brand)
  }

  @Test(arguments: ["#E50914", "#FF0000", "#D32F2F", "#CC0000"] as [Color], Appearance.allCases)
  func aRedStaysRedAt256Colors(brand: Color, mode: Appearance) {
    let indexed = IndexedColors(BrandTheme(id: "acme", brand: brand).theme[mode], level: .aa)
    for surface in Surface.all {
      let index = indexed[ColorPair(Ink.tone(.primary), on: .surface(surface))].foreground
      #expect((15..<45).contains(Color(xtermIndex: index).oklch.hue), "\(surface.role) \(index)")
    }
  }

  @Test func aYellowSeriesIsGoldOnTheLightPage() {
    let series = BrandTheme(id: "acme", brand: "#FFFC00").theme.light[.chart1].oklch
    #expect((65..<85).contains(series.hue) && series.chroma > 0.12)
  }

  @Test func blackBecomesNearWhite() {
    #expect(BrandTheme(id: "acme", brand: .black).theme.dark[.primary].distance(to: .white) < 0.05)
  }

  @Test(arguments: ["#E50914", "#D9480F", "#FFFC00"] as [Color])
  func aWarmBrandHasNoBrownSurface(brand: Color) {
    let dark = BrandTheme(id: "acme", brand: brand).theme.dark
    #expect(Surface.all.allSatisfy { dark[$0.role].oklch.chroma < 0.006 })
    #expect(!(0.02..<0.1).contains(dark[.selection].oklch.chroma))
  }

  @Test func grayNeutralsHaveNoHue() {
    let theme = BrandTheme(id: "acme", brand: Brand(primary: "#0058A3", neutrals: .gray)).theme
    for role in Surface.all.map(\.role) + [.text, .textMuted, .border, .borderStrong, .scrim] {
      #expect(theme.light[role].oklch.chroma == 0 && theme.dark[role].oklch.chroma == 0)
    }
  }

  @Test func anyPrimaryPassesUnchanged() {
    var generator = SeededGenerator(seed: 16)
    var theme = Theme.standard
    for _ in 0..<300 {
      let brand = Color.random(using: &generator)
      for mode in Appearance.allCases { theme[mode][.primary] = brand }
      #expect(ThemeValidator().validate(theme).errors == [], "\(brand)")
      #expect(theme.light[.primary] == brand && theme.dark[.primary] == brand)
    }
  }

  @Test func aFillWithNoLabelMovesAsLittleAsItCan() {
    // Black reaches 7:1 from #959595 up, and white from #595959 down.
    let made = BrandTheme(id: "slate", brand: "#888888", level: .aaa)
    #expect(made.theme.light[.primary] == "#959595")
    #expect(made.notes.count == 1 && made.notes[0].contains("#959595"))
    #expect(
      BrandTheme(id: "slate", brand: "#606060", level: .aaa).theme.light[.primary] == "#595959")
    #expect(BrandTheme(id: "slate", brand: "#888888").notes == [])
  }

  @Test func theFileNamesTheBrandAndLeavesCompanionsOut() throws {
    let theme = BrandTheme(id: "acme-labs", brand: "#0B7285").theme
    let text = theme.json()
    let loaded = try Theme(json: text)
    #expect(loaded == theme)
    #expect(loaded.name == "Acme Labs")
    #expect(text.contains(##""brand": "#0b7285""##) && text.contains(#""primary": "{brand}""#))
    for role in ColorRole.core {
      #expect(loaded.dark.origin(of: role) == (role.source == nil ? .written : .computed))
    }
  }

  private func expectSoundTheme(from brand: Brand, level: ContrastLevel) {
    let theme = BrandTheme(id: "acme", brand: brand, level: level).theme
    #expect(ThemeValidator().validate(theme).findings == [], "\(brand)")
    for scheme in [theme.light, theme.dark] {
      let gaps = Tone.statuses.map { scheme[$0.fill].distance(to: scheme[.primary]) }
      #expect(gaps.allSatisfy { $0 >= 0.05 }, "\(brand)")
      #expect(Set(Surface.all.map { scheme[$0.role] }).count == 3, "\(brand)")
    }
    expectFill(.primary, of: theme, from: brand.primary)
    if let accent = brand.accent { expectFill(.accent, of: theme, from: accent) }
  }

  private func expectFill(_ role: ColorRole, of theme: Theme, from color: Color) {
    let hasLabel =
      max(color.contrast(with: .white), color.contrast(with: .black)) >= theme.level.textRatio
    let page = theme.dark[.background]
    let dark = theme.dark[role]
    #expect((theme.light[role] == color) == hasLabel, "\(color)")
    #expect((dark == color) == (hasLabel && color.contrast(with: page) >= 3), "\(color)")
    #expect(dark.contrast(with: page) >= 3, "\(color)")
    guard color.oklch.chroma > 0.05 else { return }
    #expect(theme.light[role].hueShift(from: color) < 4 && dark.hueShift(from: color) < 4)
    if theme.level == .aa, dark != color { #expect(dark.contrast(with: page) < 3.1, "\(color)") }
  }
}
