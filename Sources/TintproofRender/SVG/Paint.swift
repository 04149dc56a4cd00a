import Tintproof
import TintproofViews

/// A style as it appears: two known colours, with reverse and dim already applied.
struct Paint {
  let ink: Color
  let ground: Color
  let attributes: TextAttributes

  init(_ style: CellStyle, appearance: Appearance) {
    let scheme = TerminalScheme.typical(appearance)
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

extension TerminalScheme {
  fileprivate func color(_ color: CellColor) -> Color? {
    if case .indexed(let index) = color, index < 16 { return ansi?[Int(index)] }
    return color.known
  }
}
