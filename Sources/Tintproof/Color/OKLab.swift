import TintproofLibc

/// Björn Ottosson's perceptual colour space, in which distance follows visible difference.
struct OKLab {
  var lightness: Double
  var a: Double
  var b: Double

  var chroma: Double { (a * a + b * b).squareRoot() }

  var linear: LinearRGB {
    let long = lightness + 0.3963377774 * a + 0.2158037573 * b
    let medium = lightness - 0.1055613458 * a - 0.0638541728 * b
    let short = lightness - 0.0894841775 * a - 1.2914855480 * b
    let (l, m, s) = (long * long * long, medium * medium * medium, short * short * short)
    return LinearRGB(
      red: 4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
      green: -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
      blue: -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s)
  }

  func distance(to other: OKLab) -> Double { squaredDistance(to: other).squareRoot() }

  func squaredDistance(to other: OKLab) -> Double {
    let (dl, da, db) = (lightness - other.lightness, a - other.a, b - other.b)
    return dl * dl + da * da + db * db
  }

  /// The same hue and lightness with the chroma multiplied by `factor`.
  func scalingChroma(by factor: Double) -> OKLab {
    OKLab(lightness: lightness, a: a * factor, b: b * factor)
  }
}

extension OKLab {
  init(_ light: LinearRGB) {
    self.init(light, cubeRoot: cbrt)
  }

  /// Within 0.001 for a colour inside sRGB, in a fraction of the time.
  init(estimating light: LinearRGB) {
    self.init(light) { cube in
      // A third of the exponent is within 4% of the root (Kahan), and a step of Halley's method
      // cubes that error.
      let root = Double(bitPattern: (cube + 1e-15).bitPattern / 3 + 0x2a9f_7893_0000_0000)
      let reached = root * root * root
      return root * (reached + 2 * cube) / (2 * reached + cube)
    }
  }

  @inline(__always)
  private init(_ light: LinearRGB, cubeRoot: (Double) -> Double) {
    let (red, green, blue) = (light.red, light.green, light.blue)
    let l = cubeRoot(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue)
    let m = cubeRoot(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue)
    let s = cubeRoot(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue)
    self.init(
      lightness: 0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
      a: 1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
      b: 0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s)
  }

  init(_ color: Color) {
    self.init(LinearRGB(color))
  }
}

extension Color {
  /// The distance in OKLab: 0.02 is just noticeable, and black is 1 from white.
  public func distance(to other: Color) -> Double { OKLab(self).distance(to: OKLab(other)) }
}
