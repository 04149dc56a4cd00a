import TintproofLibc

/// A colour as lightness, chroma and hue. It is the polar form of OKLab, and is convenient for
/// designing colours.
public struct OKLCH: Sendable, Hashable {
  /// From 0 (black) to 1 (white).
  public var lightness: Double
  /// From 0 (grey) to about 0.32, the most that sRGB shows.
  public var chroma: Double
  /// An angle in degrees.
  public var hue: Double

  /// Creates a colour, which may lie outside sRGB.
  public init(lightness: Double, chroma: Double, hue: Double) {
    self.lightness = lightness
    self.chroma = chroma
    self.hue = hue
  }
}

extension OKLab {
  init(_ polar: OKLCH) {
    let radians =
      polar.hue.isFinite ? polar.hue.truncatingRemainder(dividingBy: 360) * .pi / 180 : 0
    // The bound, far outside any gamut, keeps the arithmetic finite.
    let chroma = polar.chroma.clamped(to: 0...1e6)
    self.init(
      lightness: polar.lightness.clamped(to: 0...1), a: chroma * cos(radians),
      b: chroma * sin(radians))
  }
}

extension Color {
  /// Creates the sRGB colour that CSS would show for `color`.
  public init(_ color: OKLCH) {
    self.init(clipping: OKLab(color).mappedIntoGamut)
  }

  /// The colour with as much of its chroma as sRGB can show at that lightness and hue.
  init(keepingHueOf color: OKLCH) {
    self.init(clipping: OKLab(color).withLightness(color.lightness).linear)
  }

  /// The colour's lightness, chroma and hue. A grey has chroma and hue 0.
  public var oklch: OKLCH {
    let lab = OKLab(self)
    if red == green, green == blue { return OKLCH(lightness: lab.lightness, chroma: 0, hue: 0) }
    let degrees = atan2(lab.b, lab.a) * 180 / .pi
    return OKLCH(
      lightness: lab.lightness, chroma: lab.chroma, hue: degrees < 0 ? degrees + 360 : degrees)
  }
}
