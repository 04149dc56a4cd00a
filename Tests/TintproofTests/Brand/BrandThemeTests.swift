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
    expectSoundTheme(from: brand, level: level)
  }

  @Test(arguments: 0..<4 as Range<UInt64>, ContrastLevel.allCases)
  func randomBrandsDrawNoFinding(seed: UInt64, level: ContrastLevel) {
    var generator = SeededGenerator(seed: seed)
    for _ in 0..<10 { expectSoundTheme(from: .random(using: &generator), level: level) }
  }

  @Test func anyPrimaryPassesUnchanged() {
    var generator = SeededGenerator(seed: 16)
    var theme = Theme.standard
    for _ in 0..<300 {
      let brand = Color.random(using: &generator)
      for side in Appearance.allCases { theme[side][.primary] = brand }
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
    let theme = BrandTheme(id: "acme-labs", brand: "#D9480F").theme
    let text = theme.json()
    let loaded = try Theme(json: text)
    #expect(loaded == theme)
    #expect(loaded.name == "Acme Labs")
    #expect(text.contains(##""brand": "#d9480f""##) && text.contains(#""primary": "{brand}""#))
    for role in ColorRole.builtIn {
      #expect(loaded.dark.origin(of: role) == (role.source == nil ? .written : .computed))
    }
  }

  private func expectSoundTheme(from brand: Color, level: ContrastLevel) {
    let theme = BrandTheme(id: "acme", brand: brand, level: level).theme
    #expect(ThemeValidator().validate(theme).findings == [], "\(brand)")
    let hasLabel =
      max(brand.contrast(with: .white), brand.contrast(with: .black)) >= level.textRatio
    #expect((theme.light[.primary] == brand) == hasLabel, "\(brand)")
    for scheme in [theme.light, theme.dark] {
      let gaps = Tone.statuses.map { scheme[$0.fill].distance(to: scheme[.primary]) }
      #expect(gaps.allSatisfy { $0 >= 0.05 }, "\(brand)")
      #expect(Set(Surface.all.map { scheme[$0.role] }).count == 3, "\(brand)")
      if brand.oklch.chroma > 0.05 { #expect(scheme[.primary].hueShift(from: brand) < 4) }
    }
  }
}
