import Tintproof
import TintproofLibc

/// A colour space in which to mix colours, or to take their channels. The names are those of CSS.
enum MixingSpace: String, CaseIterable {
  case srgb
  case srgbLinear = "srgb-linear"
  case displayP3 = "display-p3"
  case hsl, hwb, lab, lch, oklab, oklch

  /// Which way a mix goes round the hue circle.
  enum HueMethod: String {
    case shorter, longer, increasing, decreasing

    func turn(from start: Double, to end: Double) -> Double {
      let turn = end - start
      let around = turn > 0 ? turn - 360 : turn + 360
      return switch self {
      case .shorter: abs(turn) > 180 ? around : turn
      case .longer: abs(turn) < 180 ? around : turn
      case .increasing: turn < 0 ? around : turn
      case .decreasing: turn > 0 ? around : turn
      }
    }
  }

  var hueChannel: Int? {
    switch self {
    case .hsl, .hwb: 0
    case .lch, .oklch: 2
    case .srgb, .srgbLinear, .displayP3, .lab, .oklab: nil
    }
  }

  /// A colour's channels, in the ranges of CSS. `srgb` is from 0 to 255, as in `rgb()`.
  func coordinates(of color: Color) -> SIMD3<Double> {
    switch self {
    case .srgb: return color.channels * 255
    case .srgbLinear: return color.linear
    case .displayP3: return color.displayP3
    case .hsl: return color.hsl
    case .hwb:
      return SIMD3(color.hsl.x, color.channels.min() * 100, 100 - color.channels.max() * 100)
    case .lab: return color.lab
    case .lch:
      let lab = color.lab
      // With `hypot`, a release would need glibc 2.35.
      let chroma = (lab.y * lab.y + lab.z * lab.z).squareRoot()
      return SIMD3(lab.x, chroma, fmod(atan2(lab.z, lab.y) * 180 / .pi + 360, 360))
    case .oklab:
      let polar = color.oklch
      let angle = polar.hue * .pi / 180
      return SIMD3(polar.lightness, polar.chroma * cos(angle), polar.chroma * sin(angle))
    case .oklch:
      let polar = color.oklch
      return SIMD3(polar.lightness, polar.chroma, polar.hue)
    }
  }

  /// The colour at `point`. It is parsed as CSS, which brings it into sRGB as for any other colour.
  func color(at point: SIMD3<Double>, alpha: Double) throws(ColorSyntaxError) -> CSSColor {
    let function =
      switch self {
      case .srgb: "rgb("
      case .srgbLinear, .displayP3: "color(\(rawValue) "
      default: "\(rawValue)("
      }
    return try CSSColor(parsing: "\(function)\(point.x) \(point.y) \(point.z) / \(alpha))")
  }

  /// Mixes with premultiplied alpha, as CSS Color 4 does.
  ///
  /// `amount` is the share of `second`, from 0 to 1.
  func mix(_ first: CSSColor, _ second: CSSColor, amount: Double, hue method: HueMethod = .shorter)
    throws(ColorSyntaxError) -> CSSColor
  {
    let start = coordinates(of: first.opaque)
    let end = coordinates(of: second.opaque)
    let alpha = first.alpha * (1 - amount) + second.alpha * amount
    let share = alpha > 0 ? second.alpha * amount / alpha : amount
    var mixed = start * (1 - share) + end * share
    if let hue = hueChannel {
      // A grey has no hue, so it takes that of the other colour.
      let from = first.opaque.hasNoHue ? end[hue] : start[hue]
      let to = second.opaque.hasNoHue ? from : end[hue]
      mixed[hue] = from + method.turn(from: from, to: to) * amount
    }
    return try color(at: mixed, alpha: alpha)
  }
}

extension SIMD3<Double> {
  fileprivate func map(_ transform: (Double) -> Double) -> Self {
    SIMD3(transform(x), transform(y), transform(z))
  }
}

extension Color {
  fileprivate var hasNoHue: Bool { red == green && green == blue }

  fileprivate var channels: SIMD3<Double> { SIMD3(Double(red), Double(green), Double(blue)) / 255 }

  fileprivate var hsl: SIMD3<Double> {
    let rgb = channels
    let spread = rgb.max() - rgb.min()
    let lightness = (rgb.max() + rgb.min()) / 2
    guard spread > 0 else { return SIMD3(0, 0, lightness * 100) }
    let top = (0..<3).first { rgb[$0] == rgb.max() } ?? 0
    let sixths = Double(top * 2) + (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / spread
    let saturation = spread / (1 - abs(2 * lightness - 1))
    return SIMD3(fmod(sixths * 60 + 360, 360), saturation * 100, lightness * 100)
  }

  fileprivate var linear: SIMD3<Double> {
    channels.map { $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
  }

  /// Display P3 has the transfer function of sRGB. Each row converts linear sRGB to one channel.
  fileprivate var displayP3: SIMD3<Double> {
    SIMD3(
      (linear * [0.8224620, 0.1775380, 0]).sum(), (linear * [0.0331942, 0.9668058, 0]).sum(),
      (linear * [0.0170826, 0.0723974, 0.9105200]).sum()
    ).map { $0 <= 0.0031308 ? $0 * 12.92 : 1.055 * pow($0, 1 / 2.4) - 0.055 }
  }

  /// CIE Lab with a D50 white point. Each row converts linear sRGB to one XYZ axis, and its sum is
  /// that axis of the white point.
  fileprivate var lab: SIMD3<Double> {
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
