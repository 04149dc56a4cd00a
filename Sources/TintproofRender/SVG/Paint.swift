import Tintproof
import TintproofViews

/// A style as it appears: two known colours, with reverse and dim already applied.
struct Paint {
  let ink: Color
  let ground: Color
  let attributes: TextAttributes

  init(_ style: CellStyle, appearance: Appearance) {
    let scheme = appearance == .light ? TerminalScheme.light : .dark
    var ink = scheme.color(style.foreground) ?? scheme.foreground
    var ground = scheme.color(style.background) ?? scheme.background
    if style.attributes.contains(.reverse) { swap(&ink, &ground) }
    self.ink = style.attributes.contains(.dim) ? ink.covering(ground, quarters: 2) : ink
    self.ground = ground
    attributes = style.attributes
  }
}

extension Color {
  /// The colour seen when this one covers some quarters of `ground`.
  func covering(_ ground: Color, quarters: Int) -> Color {
    func mix(_ channel: KeyPath<Color, UInt8>) -> UInt8 {
      let (over, under) = (Int(self[keyPath: channel]), Int(ground[keyPath: channel]))
      return UInt8((over * quarters + under * (4 - quarters) + 2) / 4)
    }
    return Color(red: mix(\.red), green: mix(\.green), blue: mix(\.blue))
  }
}

/// Stands in for the colours that a terminal's user chooses.
private struct TerminalScheme {
  let foreground: Color
  let background: Color
  let palette: [UInt32]

  static let light: TerminalScheme = TerminalScheme(
    foreground: Color(rgb: 0x24272b), background: .white,
    palette: [
      0x24272b, 0xc4262e, 0x1c7a35, 0x8f6400, 0x1a5fd0, 0x9a36b5, 0x0b7684, 0xc3c7cc,
      0x666c74, 0xe0434a, 0x2a9747, 0xb07e00, 0x3b7df0, 0xb654d1, 0x1593a3, 0xffffff,
    ])
  static let dark: TerminalScheme = TerminalScheme(
    foreground: Color(rgb: 0xdadde1), background: Color(rgb: 0x17191c),
    palette: [
      0x2b2e33, 0xf0686c, 0x62c073, 0xdcb04e, 0x649ff5, 0xc882e3, 0x4fbfcc, 0xc3c7cc,
      0x767c85, 0xff8f91, 0x87da95, 0xf2cd78, 0x8fbcff, 0xdfa6f5, 0x7cd9e3, 0xffffff,
    ])

  func color(_ color: CellColor) -> Color? {
    if case .indexed(let index) = color, index < 16 { return Color(rgb: palette[Int(index)]) }
    return color.known
  }
}
