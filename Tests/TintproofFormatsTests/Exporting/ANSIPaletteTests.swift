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

  @Test(arguments: Appearance.allCases)
  func eachColorIsReadableAndHasItsHue(side: Appearance) {
    for theme in Self.themes {
      let colors = theme.ansiColors(for: side)
      for index in Array(1...6) + Array(9...14) {
        let color = colors[index]
        let range = Self.wheel[index % 8 - 1]
        let note: Comment = "\(theme.id) \(index) \(color)"
        #expect(color.contrast(with: theme[side][.background]) >= theme.level.textRatio, note)
        #expect(range.contains(angle(of: color)) || range.contains(angle(of: color) + 360), note)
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
    theme.dark[.errorText] = "#ff6b6b"
    #expect(theme.ansiColors(for: .dark)[1] == "#ff6b6b")
  }

  @Test func aThemesOwnPaletteIsKeptIfItIsWhole() {
    var theme = Theme.awkward
    #expect(theme.ansiColors(for: .dark) == theme.ansi.dark)
    theme.ansi.dark = [.black]
    #expect(theme.ansiColors(for: .dark).count == 16)
  }
}
