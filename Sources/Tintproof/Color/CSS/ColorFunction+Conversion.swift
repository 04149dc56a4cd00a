// The ranges, the meaning of 100% and the formulas are those of CSS Color 4.
extension ColorFunction {
  var color: CSSColor {
    CSSColor(
      opaque: opaque, alpha: arguments.count > 3 ? arguments[3].scaled(to: 1).clamped(to: 0...1) : 1
    )
  }

  private var opaque: Color {
    switch name {
    case .rgb: Color(clipping: channels(255, 255, 255) / 255)
    case .hsl: Color(clipping: Self.rgb(hsl: channels(360, 100, 100)))
    case .hwb: Color(clipping: Self.rgb(hwb: channels(360, 100, 100)))
    case .lab: Color(mapping: Self.light(lab: channels(100, 125, 125)))
    case .lch: Color(mapping: Self.light(lab: Self.rectangular(channels(100, 150, 360))))
    case .oklab: Self.color(oklab: channels(1, 0.4, 0.4))
    case .oklch: Self.color(oklab: Self.rectangular(channels(1, 0.4, 360)))
    case .color: Color(mapping: space.light(of: channels(1, 1, 1)))
    }
  }

  /// The three channels as numbers, given what 100% is for each.
  private func channels(_ first: Double, _ second: Double, _ third: Double) -> SIMD3<Double> {
    SIMD3(
      arguments[0].scaled(to: first), arguments[1].scaled(to: second),
      arguments[2].scaled(to: third))
  }

  private static func rectangular(_ polar: SIMD3<Double>) -> SIMD3<Double> {
    let axes = OKLab(OKLCH(lightness: 0, chroma: polar.y, hue: polar.z))
    return SIMD3(polar.x, axes.a, axes.b)
  }

  private static func color(oklab: SIMD3<Double>) -> Color {
    Color(clipping: OKLab(lightness: oklab.x, a: oklab.y, b: oklab.z).mappedIntoGamut)
  }

  private static func rgb(hsl: SIMD3<Double>) -> SIMD3<Double> {
    let hue = hsl.x.truncatingRemainder(dividingBy: 360) + 360
    let lightness = hsl.z.clamped(to: 0...100) / 100
    let reach = hsl.y.clamped(to: 0...100) / 100 * min(lightness, 1 - lightness)
    func channel(_ offset: Double) -> Double {
      let sector = (offset + hue / 30).truncatingRemainder(dividingBy: 12)
      return lightness - reach * min(sector - 3, 9 - sector).clamped(to: -1...1)
    }
    return SIMD3(channel(0), channel(8), channel(4))
  }

  private static func rgb(hwb: SIMD3<Double>) -> SIMD3<Double> {
    let (white, black) = (max(hwb.y, 0) / 100, max(hwb.z, 0) / 100)
    guard white + black < 1 else { return SIMD3(repeating: white / (white + black)) }
    return rgb(hsl: SIMD3(hwb.x, 100, 50)) * (1 - white - black) + white
  }

  private static func light(lab: SIMD3<Double>) -> LinearRGB {
    let (kappa, epsilon): (Double, Double) = (24389 / 27, 216 / 24389)
    let d50: SIMD3<Double> = SIMD3(0.3457, 0.3585, 0.2958) / 0.3585
    func expand(_ value: Double) -> Double {
      let cube = value * value * value
      return cube > epsilon ? cube : (116 * value - 16) / kappa
    }
    let y = (lab.x.clamped(to: 0...100) + 16) / 116
    let xyz = SIMD3(expand(y + lab.y / 500), expand(y), expand(y - lab.z / 200))
    return LinearRGB(Matrix.xyzD50 * (xyz * d50))
  }
}

extension Color {
  fileprivate init(mapping light: LinearRGB) {
    self.init(clipping: light.isInGamut ? light : OKLab(light).mappedIntoGamut)
  }
}
