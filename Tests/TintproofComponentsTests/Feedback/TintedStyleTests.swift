import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct TintedStyleTests {
  private nonisolated static let brands: [Color] = ["#E50914", "#1DB954", "#635BFF", "#FFFC00"]

  private func style(
    of view: some View, atColumn x: Int, theme: Theme = .standard, appearance: Appearance = .light,
    depth: ColorDepth = .truecolor
  ) throws -> CellStyle {
    let screen = TestScreen(
      view, theme: theme, appearance: appearance, size: Size(width: 20, height: 1),
      options: ViewOptions(depth: depth))
    return try #require(screen.frame.style(at: Point(x: x, y: 0)))
  }

  @Test(arguments: brands)
  func aWarningAndAnErrorBannerHaveDifferentGrounds(brand: Color) throws {
    let theme = BrandTheme(id: "acme", brand: brand).theme
    for appearance in Appearance.allCases {
      for depth in [ColorDepth.truecolor, .indexed] {
        let grounds = try [Tone.warning, .error].map {
          try style(
            of: Banner("Disk", tone: $0), atColumn: 5, theme: theme, appearance: appearance,
            depth: depth
          ).background
        }
        #expect(grounds[0] != grounds[1], "\(appearance) \(depth)")
      }
    }
  }

  @Test func aViewCanOverrideTheThemesStyle() throws {
    let brand = BrandTheme(id: "acme", brand: "#635BFF").theme
    let banner = Banner("Disk", tone: .error)
    #expect(try style(of: banner, atColumn: 5).pair?.background == .surface)
    #expect(try style(of: banner.bannerStyle(.tinted), atColumn: 5).pair?.background == .errorTint)
    #expect(
      try style(of: banner.bannerStyle(.plain), atColumn: 5, theme: brand).pair?.background
        == .surface)

    let tinted = ColorPair(Ink.tone(.primary), on: .surface(.tint(.primary)))
    let solid = ColorPair(Ink.text, on: .fill(.primary))
    #expect(try style(of: Badge("New", tone: .primary), atColumn: 2).pair == solid)
    #expect(try style(of: Badge("New", tone: .primary), atColumn: 2, theme: brand).pair == tinted)
    #expect(try style(of: Badge("New", tone: .primary, style: .tinted), atColumn: 2).pair == tinted)
    #expect(
      try style(of: Badge("New", tone: .primary, style: .solid), atColumn: 2, theme: brand).pair
        == solid)

    let chip = Chip("Mine", isSelected: .constant(true))
    #expect(try style(of: chip, atColumn: 5).pair == solid)
    #expect(try style(of: chip, atColumn: 5, theme: brand).pair == tinted)
    #expect(try style(of: chip.chipStyle(.tinted), atColumn: 5).pair == tinted)
  }

  @Test(arguments: [ColorDepth.basic, .mono])
  func withoutSurfacesATintIsReverseVideo(depth: ColorDepth) throws {
    let chip = Chip("Mine", isSelected: .constant(true)).chipStyle(.tinted)
    #expect(try style(of: chip, atColumn: 5, depth: depth).attributes.contains(.reverse))
    let row = Text("failed").foreground(.tone(.error)).background(.tintedSelection)
    let drawn = try style(of: row, atColumn: 0, depth: depth)
    #expect(drawn.attributes == .reverse && drawn.foreground == .terminalDefault)
  }

  /// The last two selections are saturated, so every ink has to move.
  @Test(arguments: [nil, "#1C5FD0", "#FFD43B"] as [Color?])
  func everyInkPassesOnTheSelectionAndKeepsItsHue(selection: Color?) {
    let inks = [.text, .muted, .link, .syntaxKeyword] + Tone.builtIn.map(Ink.tone)
    let ground = Ground.surface(.tintedSelection)
    for theme in [Theme.highContrast, BrandTheme(id: "acme", brand: "#E50914").theme] {
      for appearance in Appearance.allCases {
        var scheme = theme[appearance]
        if let selection, theme.level == .aa { scheme[.selection] = selection }
        let indexes = IndexedColors(scheme, level: theme.level)
        for pair in inks.map({ ColorPair($0, on: ground) }) {
          let (foreground, background) = scheme.colors(of: pair)
          #expect(background == scheme[.selection])
          #expect(foreground.contrast(with: background) >= theme.level.textRatio, "\(pair)")
          let (own, drawn) = (scheme[pair.foreground].oklch, foreground.oklch)
          if min(own.chroma, drawn.chroma) > 0.04 {
            #expect(abs((own.hue - drawn.hue).remainder(dividingBy: 360)) < 8, "\(pair)")
          }
          let indexed = indexes[pair]
          #expect(indexed.background == indexes[ColorPair(Ink.text, on: .selection)].background)
          let ratio = Color(xtermIndex: indexed.foreground).contrast(
            with: Color(xtermIndex: indexed.background))
          #expect(ratio >= theme.level.textRatio, "\(pair)")
        }
        #expect(
          scheme.colors(of: ColorPair(Ink.tone(.error), on: ground)).foreground
            != scheme[.onSelection])
      }
    }
  }

  @Test func atSixteenColorsEachOfSixSeriesHasItsOwnHue() throws {
    let colors = try (1...6).map { series in
      let mark = Text(" ").drawing { canvas, _, _ in canvas.draw(mark: "█", stroke: .chart(series))
      }
      return try style(of: mark, atColumn: 0, depth: .basic).foreground
    }
    #expect(Set(colors) == Set((1...6).map { CellColor.indexed($0) }))
    // The first follows the standard theme's indigo.
    #expect(colors[0] == .indexed(4))
  }
}
