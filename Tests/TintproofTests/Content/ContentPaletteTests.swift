import TestSupport
import Testing
import Tintproof

struct ContentPaletteTests {
  static let syntaxHues: [ColorRole] = [
    .syntaxKeyword, .syntaxString, .syntaxNumber, .syntaxFunction, .syntaxType, .syntaxProperty,
  ]
  static let series: [ColorRole] = (1...8).map { Stroke.chart($0).role }
  static let diffs: [ColorRole] = [.diffAdded, .diffRemoved, .diffAddedStrong, .diffRemovedStrong]
  static let redGreen: [ColorVision?] = [nil, .protan, .deutan]

  /// Both modes of the built-in themes at AA, some well-known brands, and seeded ones.
  static let designed: [(name: String, scheme: ColorScheme)] = {
    var generator = SeededGenerator(seed: 16)
    let known: [Color] = ["#E50914", "#1DB954", "#635BFF", "#FFFC00", "#0058A3", .black, .white]
    let seeded = (0..<100).map { index in
      Brand(
        primary: .random(using: &generator),
        accent: index % 2 == 0 ? .random(using: &generator) : nil,
        neutrals: index % 3 == 0 ? .gray : .tinted)
    }
    let brands = known.map { Brand(primary: $0) } + seeded
    let themes =
      Theme.builtIn.filter { $0.level == .aa }
      + brands.map { BrandTheme(id: "\($0.primary)", brand: $0).theme }
    return themes.flatMap { theme in Appearance.allCases.map { ("\(theme.id) \($0)", theme[$0]) } }
  }()

  /// The least distance between any two of the colours, with any of the kinds of vision.
  static func leastDistance(_ colors: [Color], with visions: [ColorVision?] = [nil]) -> Double {
    visions.flatMap { vision in
      let seen = colors.map { vision.map($0.simulating) ?? $0 }
      return seen.indices.flatMap { index in seen[..<index].map(seen[index].distance) }
    }.min() ?? 0
  }

  @Test func tintsAreQuietButShow() {
    for (name, scheme) in Self.designed {
      for tone in Tone.builtIn {
        let tint = scheme[tone.tint]
        #expect((0.03...0.15).contains(tint.distance(to: scheme[.background])), "\(name) \(tone)")
        #expect(scheme[.text].contrast(with: tint) >= 4.5, "\(name) \(tone)")
        #expect(scheme[.textMuted].contrast(with: tint) >= 4.5, "\(name) \(tone)")
        if scheme[tone.fill].oklch.chroma > 0.05 {
          #expect(tint.hueShift(from: scheme[tone.fill]) < 10, "\(name) \(tone)")
        }
      }
      for tone in Tone.builtIn where tone != .error {
        let least = tone == .primary ? 0.03 : 0.02
        #expect(scheme[tone.tint].distance(to: scheme[.errorTint]) >= least, "\(name) \(tone)")
      }
      let alarms = [scheme[.warningTint], scheme[.errorTint]]
      #expect(Self.leastDistance(alarms) >= 0.03, "\(name)")
      #expect(Self.leastDistance(alarms, with: Self.redGreen) >= 0.02, "\(name)")
    }
  }

  @Test func diffsAreClearWithProtanAndDeutanVision() {
    for (name, scheme) in Self.designed {
      func distance(_ first: ColorRole, _ second: ColorRole, _ visions: [ColorVision?]) -> Double {
        Self.leastDistance([scheme[first], scheme[second]], with: visions)
      }
      for (line, strong) in zip(Self.diffs, Self.diffs.dropFirst(2)) {
        #expect(distance(line, .background, [nil]) >= 0.03, "\(name) \(line)")
        #expect(distance(line, .background, Self.redGreen) >= 0.02, "\(name) \(line)")
        #expect(distance(line, strong, Self.redGreen) >= 0.03, "\(name) \(strong)")
      }
      for (added, removed) in [(Self.diffs[0], Self.diffs[1]), (Self.diffs[2], Self.diffs[3])] {
        #expect(distance(added, removed, Self.redGreen) >= 0.03, "\(name) \(added)")
        let step = abs(scheme[added].oklch.lightness - scheme[removed].oklch.lightness)
        #expect(step >= 0.02, "\(name) \(added)")
      }
    }
  }

  @Test func computedSyntaxPassesUnmovedAndIsDistinct() {
    for (name, scheme) in Self.designed {
      #expect(Self.leastDistance(Self.syntaxHues.map { scheme[$0] }) >= 0.05, "\(name)")
      let inks = [.text, .syntaxComment, .syntaxOperator] + Self.syntaxHues
      for ink in inks where ink == .text || scheme.origin(of: ink) == .computed {
        let ratios = (Surface.all.map(\.role) + Self.diffs).map {
          scheme[ink].contrast(with: scheme[$0])
        }
        #expect(ratios.allSatisfy { $0 >= 4.5 }, "\(name) \(ink)")
      }
      let page = scheme[.background]
      #expect(
        scheme[.syntaxComment].contrast(with: page) < 0.6 * scheme[.text].contrast(with: page),
        "\(name)")
    }
  }

  @Test func seriesAreDistinctWithAnyVision() {
    for (name, scheme) in Self.designed {
      let colors = Self.series.map { scheme[$0] }
      #expect(Self.leastDistance(colors, with: Self.redGreen + [.tritan]) >= 0.06, "\(name)")
      func passes(_ color: Color) -> Bool {
        Surface.all.allSatisfy { color.contrast(with: scheme[$0.role]) >= 3 }
      }
      #expect(colors.allSatisfy(passes), "\(name)")
      guard scheme.origin(of: .chart1) == .computed else { continue }
      if passes(scheme[.primary]) {
        #expect(colors[0] == scheme[.primary], "\(name)")
      } else if scheme[.primary].oklch.chroma > 0.05 {
        // A darkened yellow turns towards gold.
        let limit: Double = (84..<119).contains(scheme[.primary].oklch.hue) ? 43 : 5
        #expect(colors[0].hueShift(from: scheme[.primary]) < limit, "\(name)")
      }
    }
  }

  @Test func diffsAreQuietAndClearAt256Colors() {
    let grounds: [Surface] = [
      .background, .diffAdded, .diffRemoved, .diffAddedStrong, .diffRemovedStrong,
    ]
    for (name, scheme) in Self.designed {
      let indexed = IndexedColors(scheme, level: .aa)
      let drawn = grounds.map {
        Color(xtermIndex: indexed[ColorPair(Ink.text, on: .surface($0))].background)
      }
      #expect(Self.leastDistance(drawn, with: Self.redGreen) >= 0.03, "\(name) \(drawn)")
      let shades = drawn.map(\.oklch)
      #expect(shades[1].lightness - shades[2].lightness >= 0.04, "\(name) \(drawn)")
      #expect(shades[1].chroma < 0.08 && shades[2].chroma < 0.08, "\(name) \(drawn)")
      #expect((125..<170).contains(shades[3].hue), "\(name) \(drawn)")
      #expect((10..<35).contains(shades[4].hue), "\(name) \(drawn)")
    }
  }

  @Test func rolesStayApartAt256Colors() {
    for (name, scheme) in Self.designed {
      let indexed = IndexedColors(scheme, level: .aa)
      func count(of surfaces: [Surface]) -> Int {
        Set(surfaces.map { indexed[ColorPair(Ink.text, on: .surface($0))].background }).count
      }
      let diffs: [Surface] = [.diffAdded, .diffRemoved, .diffAddedStrong, .diffRemovedStrong]
      #expect(count(of: [.background] + diffs) == 5, "\(name)")
      #expect(count(of: [.background, .tint(.warning), .tint(.error)]) == 3, "\(name)")

      let page = Ground.surface(.background)
      let series = (1...8).map { indexed[ColorPair(Stroke.chart($0), on: page)].foreground }
      #expect(Set(series).count == 8, "\(name)")
      let inks: [Ink] = [
        .syntaxKeyword, .syntaxString, .syntaxNumber, .syntaxFunction, .syntaxType, .syntaxProperty,
      ]
      let code = Set(inks.map { indexed[ColorPair($0, on: page)].foreground })
      // The palette has few dark colours, and on a light page two inks share one before one of them
      // loses its hue.
      #expect(code.count >= (scheme[.background].luminance > 0.5 ? 5 : 6), "\(name)")
    }
  }

  @Test func ansiColorsAreUsedAndMoveOnlyIfTheyFail() {
    // The blue is too dark in both its forms, and the red only in its normal one.
    let ansi: [Color] = [
      "#202020", "#a02020", "#80d890", "#f0d070", "#2040c0", "#f0a0e0", "#70d8e0", "#d0d0d0",
      "#506090", "#ff9890", "#a0f0b0", "#ffe8a0", "#3050d0", "#ffc0f0", "#a0f0f8", "#ffffff",
    ]
    let terminal = TerminalScheme(background: "#181820", foreground: "#f0f0f0", ansi: ansi)
    let scheme = Theme(id: "night", name: "Night", scheme: terminal).dark
    #expect(scheme[.syntaxKeyword] == ansi[5])
    #expect(scheme[.syntaxString] == ansi[2])
    #expect(scheme[.syntaxType] == ansi[3])
    #expect(scheme[.syntaxProperty] == ansi[6])
    #expect(scheme[.syntaxNumber] == ansi[9])
    for (role, source) in [(ColorRole.syntaxFunction, ansi[4]), (.syntaxComment, ansi[8])] {
      #expect(scheme[role].hueShift(from: source) < 5)
      #expect((4.5...4.8).contains(scheme[role].contrast(with: scheme[.surfaceRaised])))
    }
  }

  @Test(arguments: Appearance.allCases)
  func computedColorsKeepApartFromGivenOnes(mode: Appearance) {
    let original = Theme.standard[mode]
    var scheme = original
    scheme[.syntaxNumber] = original[.syntaxKeyword]
    scheme[.chart5] = original[.chart1]
    scheme[.chart8] = original[.chart2]
    scheme[.diffRemoved] = original[.diffAdded]

    #expect(scheme[.syntaxNumber] == original[.syntaxKeyword])
    #expect(scheme[.chart5] == original[.chart1])
    #expect(Self.leastDistance(Self.syntaxHues.map { scheme[$0] }) >= 0.05)
    #expect(
      Self.leastDistance(Self.series.map { scheme[$0] }, with: Self.redGreen + [.tritan]) >= 0.06)
    #expect(scheme[.diffAdded].distance(to: scheme[.diffRemoved]) >= 0.03)
  }

  @Test func theOrderOfReadingMakesNoDifference() {
    func fresh() -> ColorScheme { BrandTheme(id: "acme", brand: "#D9480F").theme.dark }
    let (first, second) = (fresh(), fresh())
    let backwards = first.roles.reversed().map { second[$0] }
    #expect(first.roles.map { first[$0] } == backwards.reversed())
  }
}
