import Tintproof
import TintproofJSON
import TintproofLibc

extension ValueResolver {
  /// Applies a Tokens Studio colour modifier. Lightening mixes with white in the modifier's colour
  /// space, and darkening mixes with black.
  mutating func modified(_ base: CSSColor, by change: FileValue) throws(TokenError) -> CSSColor {
    guard let value = change["value"] else { return base }
    let amount = min(max(try number(value), 0), 1)
    let kind = change["type"]?.string ?? ""
    let space = change["space"]?.string ?? "srgb"
    if kind == "alpha" { return base.with(alpha: amount) }
    var goal: Color = kind == "lighten" ? .white : .black
    if kind == "mix", let other = change["color"] { goal = try color(other).opaque }
    func between(_ coordinates: (Color) -> SIMD3<Double>) -> SIMD3<Double> {
      coordinates(base.opaque) * (1 - amount) + coordinates(goal) * amount
    }
    let css: String
    switch (kind, space) {
    case ("lighten", "srgb"), ("darken", "srgb"), ("mix", "srgb"):
      let rgb = between(\.channels)
      css = "color(srgb \(rgb.x) \(rgb.y) \(rgb.z))"
    case ("lighten", "lch"), ("darken", "lch"), ("mix", "lch"):
      let lab = between(\.cieLab)
      css = "lab(\(lab.x) \(lab.y) \(lab.z))"
    case ("lighten", "hsl"), ("darken", "hsl"):
      let hsl = base.opaque.hsl
      css = "hsl(\(hsl.x) \(hsl.y * 100)% \(between(\.hsl).z * 100)%)"
    default:
      throw change.tokenError(
        "the modifier \(kind.quotedForMessage) in \(space.quotedForMessage) is not supported",
        help: "give the role its colour with --map ROLE=COLOR")
    }
    return try parse(css, at: change).with(alpha: base.alpha)
  }
}

extension CSSColor {
  func with(alpha: Double) -> CSSColor {
    var color = self
    color.alpha = min(max(alpha, 0), 1)
    return color
  }
}

extension Color {
  fileprivate var channels: SIMD3<Double> { SIMD3(Double(red), Double(green), Double(blue)) / 255 }

  /// Hue in degrees; saturation and lightness from 0 to 1.
  fileprivate var hsl: SIMD3<Double> {
    let rgb = channels
    let spread = rgb.max() - rgb.min()
    let lightness = (rgb.max() + rgb.min()) / 2
    guard spread > 0 else { return SIMD3(0, 0, lightness) }
    let top = (0..<3).first { rgb[$0] == rgb.max() } ?? 0
    let sixths = Double(top * 2) + (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / spread
    return SIMD3(sixths * 60, spread / (1 - abs(2 * lightness - 1)), lightness)
  }

  /// CIE Lab with a D50 white point. Each row converts linear sRGB to one XYZ axis, and its sum is
  /// that axis of the white point.
  fileprivate var cieLab: SIMD3<Double> {
    var linear = channels
    for index in 0..<3 {
      let value = linear[index]
      linear[index] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
    }
    func axis(_ row: SIMD3<Double>) -> Double {
      let value = (row * linear).sum() / row.sum()
      return value > 216.0 / 24389 ? cbrt(value) : (value * 24389 / 27 + 16) / 116
    }
    let x = axis([0.436066, 0.385151, 0.143078])
    let y = axis([0.222493, 0.716887, 0.060620])
    let z = axis([0.013924, 0.097081, 0.714099])
    return SIMD3(116 * y - 16, 500 * (x - y), 200 * (y - z))
  }
}
