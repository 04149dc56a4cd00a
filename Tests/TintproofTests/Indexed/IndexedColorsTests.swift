import TestSupport
import Testing
import Tintproof

struct IndexedColorsTests {
  @Test(
    arguments: [("#282629", [235]), ("#2E3440", [236, 237]), ("#FFFFFF", [231])]
      as [(Color, [UInt8])])
  func aQuietSurfaceBecomesAGray(color: Color, expected: [UInt8]) {
    var scheme = color == .white ? Theme.standard.light : Theme.standard.dark
    scheme[.background] = color
    let pair = ColorPair(Ink.text, on: .surface(.background))
    #expect(expected.contains(IndexedColors(scheme, level: .aa)[pair].background))
  }

  @Test func aLabelThatOnlyJustPassesStillDoes() {
    var scheme = Theme.standard.light
    scheme[.primary] = "#D54407"
    scheme[.onPrimary] = .white
    let (label, fill) = IndexedColors(scheme, level: .aa)[ColorPair(Ink.text, on: .fill(.primary))]
    #expect(label == 231)
    #expect(Color(xtermIndex: fill).contrast(with: .white) >= 4.5)
    #expect(Color(xtermIndex: fill).hueShift(from: "#D54407") <= 30)
  }

  @Test func quietTintsDoNotTurnVivid() {
    let light = Theme.sunset.light
    let dark = Theme.sunset.dark
    let page = Ground.surface(.background)
    for pair in [ColorPair(Ink.text, on: page), ColorPair(Stroke.strong, on: page)] {
      #expect(
        Color(xtermIndex: IndexedColors(light, level: .aa)[pair].foreground).oklch.chroma == 0)
    }
    let selection = IndexedColors(dark, level: .aa)[ColorPair(Ink.text, on: .selection)].background
    #expect(Color(xtermIndex: selection).oklch.chroma < 2 * dark[.selection].oklch.chroma)
  }

  @Test func aToneThatIsNotDeclaredDrawsAsAccent() {
    let colors = IndexedColors(Theme.standard.dark, level: .aa)
    #expect(
      colors[ColorPair(Ink.text, on: .fill(Tone("absent")))]
        == colors[ColorPair(Ink.text, on: .fill(.accent))])
  }

  @Test(arguments: Theme.builtIn.indices, Appearance.allCases)
  func builtInThemesKeepTheirRatiosAndStatuses(index: Int, mode: Appearance) {
    let theme = Theme.builtIn[index]
    let colors = expectPromiseKept(for: theme[mode], level: theme.level)
    // The palette has no green or amber dark enough for 7:1 on a light grey.
    guard theme.level == .aa || mode == .dark else { return }
    for surface in Surface.all {
      let statuses = Tone.statuses.map {
        colors[ColorPair(Ink.tone($0), on: .surface(surface))].foreground
      }
      #expect(Set(statuses).count == 4)
      for (tone, index) in zip(Tone.statuses, statuses) {
        #expect(Color(xtermIndex: index).hueShift(from: theme[mode][tone.text]) <= 31, "\(tone)")
      }
    }
  }

  @Test(arguments: ContrastLevel.allCases, [0.0...0.3, 0.3...0.6, 0.75...1])
  func randomPalettesKeepTheirRatios(level: ContrastLevel, lightness: ClosedRange<Double>) {
    var generator = SeededGenerator(seed: 8)
    for round in 0..<12 {
      let chroma = round.isMultiple(of: 3) ? 0.1...0.2 : 0...0.05
      let surfaces = Surface.all.map {
        ($0.role, Color.random(lightness: lightness, chroma: chroma, using: &generator))
      }
      let tones = (Tone.builtIn + [Tone("staging")]).map {
        ($0.fill, Color.random(using: &generator))
      }
      expectPromiseKept(
        for: ColorScheme(parent: Theme.standard.dark, written: surfaces + tones, level: level),
        level: level)
    }
  }

  @Test(arguments: 0..<3 as Range<UInt64>, ContrastLevel.allCases)
  func brandThemesKeepTheirRatios(seed: UInt64, level: ContrastLevel) {
    var generator = SeededGenerator(seed: seed)
    for brand in [.white] + (0..<6).map({ _ in Color.random(using: &generator) }) {
      let theme = BrandTheme(id: "acme", brand: brand, level: level).theme
      for mode in Appearance.allCases {
        let colors = expectPromiseKept(for: theme[mode], level: level)
        for ground in Surface.all.map(Ground.surface) {
          let words = Tone.statuses.map { colors[ColorPair(Ink.tone($0), on: ground)].foreground }
          #expect(Set(words).count == 4, "\(brand)")
        }
      }
    }
  }

  @Test(arguments: Surface.all)
  func anOrangeLinkIsNotDrawnInRed(surface: Surface) {
    let colors = IndexedColors(Theme.sunset.light, level: .aa)
    let link = Color(xtermIndex: colors[ColorPair(Ink.link, on: .surface(surface))].foreground)
    #expect((45...80).contains(link.oklch.hue))
  }

  @Test func aWarmSelectionIsNotDrawnInDarkRed() {
    let colors = IndexedColors(Theme.sunset.dark, level: .aa)
    #expect(colors[ColorPair(Ink.text, on: .selection)].background != 52)
  }

  @Test func aDarkGreenStaysGreenWhereOnePasses() {
    let colors = IndexedColors(Theme.highContrast.light, level: .aaa)
    #expect(colors[ColorPair(Ink.text, on: .fill(.success))].background == 22)
    #expect(colors[ColorPair(Ink.tone(.success), on: .surface(.background))].foreground == 22)
  }

  @discardableResult
  private func expectPromiseKept(for scheme: ColorScheme, level: ContrastLevel) -> IndexedColors {
    let colors = IndexedColors(scheme, level: level)
    let broken = ColorPair.checked(tones: scheme.tones).filter { pair in
      let (foreground, background) = colors[pair]
      let ratio = Color(xtermIndex: foreground).contrast(with: Color(xtermIndex: background))
      return min(foreground, background) < 16 || ratio < pair.requiredRatio(at: level)!
    }
    #expect(broken == [])

    let surfaces = Surface.all.map(Ground.surface)
    let grounds = surfaces + [.selection] + scheme.tones.map(Ground.fill)
    let merged = grounds.flatMap { one in
      grounds.filter { other in
        scheme[one.role] != scheme[other.role]
          && colors[ColorPair(Ink.text, on: one)].background
            == colors[ColorPair(Ink.text, on: other)].background
      }
    }
    #expect(merged == [])
    for surface in surfaces {
      let quiet = [
        ColorPair(Stroke.border, on: surface), ColorPair(Ink.disabled, on: surface),
        .shadow(on: surface), .behindDialog,
      ]
      for pair in grounds.map({ ColorPair.edge(of: $0, on: surface) }) + quiet
      where scheme[pair.foreground] != scheme[pair.background] {
        #expect(colors[pair].foreground != colors[pair].background, "\(pair)")
      }
      for ground in grounds {
        #expect(
          colors[.edge(of: ground, on: surface)].foreground
            == colors[ColorPair(Ink.text, on: ground)].background)
      }
    }
    return colors
  }
}
