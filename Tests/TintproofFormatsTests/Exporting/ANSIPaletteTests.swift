import TestSupport
import Testing
import Tintproof
import TintproofFormats

struct ANSIPaletteTests {
  /// Angles on the HSL wheel, which the palette is not made in: red, green, yellow, blue, magenta
  /// and cyan, with red counted from below zero.
  static let wheel: [ClosedRange<Double>] = [
    -25...20, 85...165, 25...65, 200...250, 270...330, 168...199,
  ]

  static let themes: [Theme] =
    Theme.builtIn
    + (["#d9480f", "#ffff00", "#000000", "#808080", "#00ffff", "#7048e8", "#ff00aa"] as [Color]).map
  {
    BrandTheme(id: "\($0)", brand: $0).theme
  }

  func angle(of color: Color) -> Double {
    let red = Double(color.red)
    let green = Double(color.green)
    let blue = Double(color.blue)
    let high = max(red, green, blue)
    let low = min(red, green, blue)
    guard high - low >= 25 else { return .nan }
    if high == red { return 60 * (green - blue) / (high - low) }
    if high == green { return 120 + 60 * (blue - red) / (high - low) }
    return 240 + 60 * (red - green) / (high - low)
  }

  /// The OKLCH degrees between two hues.
  func turn(_ first: Color, _ second: Color) -> Double {
    let turn = abs(first.oklch.hue - second.oklch.hue)
    return min(turn, 360 - turn)
  }

  /// The lowest ratio of the pairs that mc, tig and htop draw their panels and bars in.
  func worstPanel(_ colors: [Color]) -> Double {
    let pairs = [1, 2, 4, 6].flatMap { [(7, $0), (15, $0)] } + [(0, 2), (0, 6)]
    return pairs.map { colors[$0].contrast(with: colors[$1]) }.min() ?? 0
  }

  @Test(arguments: [ContrastLevel.aa, .aaa], Appearance.allCases)
  func panelsAreReadableAndTheBrandIsThere(level: ContrastLevel, mode: Appearance) {
    let themes = Self.themes.filter { $0.level == level }
    for theme in themes + Theme.brands(seed: 20, count: 20, level: level) {
      let colors = theme.ansiColors(for: mode)
      let primary = theme[mode][.primary]
      let note: Comment = "\(theme.id) \(colors)"
      let onBackground = (colors[1...6] + colors[8...14]).map(theme[mode][.background].contrast)
      #expect(onBackground.allSatisfy { $0 >= level.textRatio }, note)
      #expect(worstPanel(colors) >= (level == .aa ? 3 : 2.1), note)
      #expect((0..<8).allSatisfy { colors[$0].distance(to: colors[$0 + 8]) > 0.04 }, note)
      let hue = primary.oklch.hue
      let isOrangeOrPink = (36...56).contains(hue) || hue >= 356 || hue < 12
      let hasBrand = colors[1...6].contains { turn($0, primary) < 5 }
      #expect(hasBrand || primary.oklch.chroma < 0.04 || isOrangeOrPink, note)
      #expect((8...40).contains(colors[1].oklch.hue), note)
      #expect(
        (1...6).allSatisfy { i in (1..<i).allSatisfy { turn(colors[i], colors[$0]) > 20 } }, note)
    }
  }

  /// 4.5:1 and 3:1 in a row need 13.5:1 between the background and white, or black.
  @Test(arguments: [0x00, 0x10, 0x1e, 0x28, 0x2b, 0xd8, 0xe4, 0xf0, 0xff])
  func panelsAreReadableWhereverThereIsRoom(gray: Int) {
    var theme = Theme.standard
    let mode: Appearance = gray < 0x80 ? .dark : .light
    theme[mode][.background] = Color(red: UInt8(gray), green: UInt8(gray), blue: UInt8(gray))
    #expect(worstPanel(theme.ansiColors(for: mode)) >= 3)
  }

  @Test(arguments: Appearance.allCases)
  func eachColorIsReadableAndHasItsHue(mode: Appearance) {
    for theme in Self.themes {
      let colors = theme.ansiColors(for: mode)
      for index in Array(1...6) + Array(9...14) {
        let color = colors[index]
        let range = Self.wheel[index % 8 - 1]
        let note: Comment = "\(theme.id) \(index) \(color)"
        #expect(color.contrast(with: theme[mode][.background]) >= theme.level.textRatio, note)
        let isNamed = range.contains(angle(of: color)) || range.contains(angle(of: color) + 360)
        #expect(isNamed || turn(color, theme[mode][.primary]) < 5, note)
      }
      for index in 0..<8 {
        #expect(colors[index].distance(to: colors[index + 8]) > 0.05, "\(theme.id) \(index)")
      }
    }
  }

  @Test func anyBackgroundGetsReadableColorsAndLighterBrights() {
    var generator = SeededGenerator(seed: 16)
    let grays = (0x70...0x7a).map { Color(rgb: $0 * 0x01_0101) }
    let others = (0..<80).map { _ in Color(rgb: .random(in: 0...0xff_ffff, using: &generator)) }
    for (number, background) in (grays + others).enumerated() {
      var theme = number.isMultiple(of: 2) ? Theme.standard : .highContrast
      theme.dark[.background] = background
      let colors = theme.ansiColors(for: .dark)
      let worst = (colors[1...6] + colors[8...14]).map(background.contrast).min() ?? 0
      #expect(worst >= 4.5, "\(background)")
      #expect(
        (0..<8).allSatisfy { colors[$0].luminance < colors[$0 + 8].luminance }, "\(background)")
    }
  }

  @Test func aToneIsKeptWhereItFits() {
    var theme = Theme.standard
    theme.dark[.warningText] = "#d9a521"
    #expect(theme.ansiColors(for: .dark)[3] == "#d9a521")
  }

  @Test func aThemesOwnPaletteIsKeptIfItIsWhole() {
    var theme = Theme.awkward
    #expect(theme.ansiColors(for: .dark) == theme.ansi.dark)
    theme.ansi.dark = [.black]
    #expect(theme.ansiColors(for: .dark).count == 16)
  }
}
