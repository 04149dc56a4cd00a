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
    let l = long * long * long
    let m = medium * medium * medium
    let s = short * short * short
    return LinearRGB(
      red: 4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
      green: -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
      blue: -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s)
  }

  func distance(to other: OKLab) -> Double { squaredDistance(to: other).squareRoot() }

  func squaredDistance(to other: OKLab) -> Double {
    let dl = lightness - other.lightness
    let da = a - other.a
    let db = b - other.b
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

  /// A fast approximation, accurate to 0.001 for a colour inside sRGB.
  @inline(__always)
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
    let red = light.red
    let green = light.green
    let blue = light.blue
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

extension OKLab {
  /// The colour that CSS Color 4 shows in sRGB ("binary search gamut mapping with local MINDE"):
  /// chroma falls until clipping the rest is only just noticeable.
  var mappedIntoGamut: LinearRGB {
    let noticeable = 0.02
    let epsilon = 0.0001
    guard lightness < 1 else { return LinearRGB(.white) }
    guard lightness > 0 else { return LinearRGB(.black) }
    var clipped = linear.clipped
    guard chroma.isFinite, distance(to: OKLab(clipped)) >= noticeable else { return clipped }

    var low = 0.0
    var high = chroma
    var lowIsInGamut = true
    while high - low > epsilon {
      let middle = (low + high) / 2
      let candidate = scalingChroma(by: middle / chroma)
      if lowIsInGamut, candidate.linear.isInGamut {
        low = middle
        continue
      }
      clipped = candidate.linear.clipped
      let error = candidate.distance(to: OKLab(clipped))
      if error >= noticeable {
        high = middle
      } else if noticeable - error < epsilon {
        break
      } else {
        low = middle
        lowIsInGamut = false
      }
    }
    return clipped
  }

  /// This hue at another lightness, with as much of the chroma as sRGB can show there. Unlike
  /// ``mappedIntoGamut``, it never clips, so the hue is exact.
  func withLightness(_ lightness: Double) -> OKLab {
    let moved = OKLab(lightness: lightness, a: a, b: b)
    if moved.linear.isInGamut { return moved }
    var low = 0.0
    var high = 1.0
    for _ in 0..<9 {
      let middle = (low + high) / 2
      if moved.scalingChroma(by: middle).linear.isInGamut { low = middle } else { high = middle }
    }
    return moved.scalingChroma(by: low)
  }
}

extension Color {
  /// The colour `amount` of the way to `other`, in OKLab.
  package func mixed(with other: Color, by amount: Double) -> Color {
    let from = OKLab(self)
    let to = OKLab(other)
    let mix = OKLab(
      lightness: from.lightness + (to.lightness - from.lightness) * amount,
      a: from.a + (to.a - from.a) * amount, b: from.b + (to.b - from.b) * amount)
    return Color(clipping: mix.linear)
  }
}

extension OKLab {
  /// The colour of this hue, nearest in lightness, that is acceptable.
  func nearestShade(where isAcceptable: (Color) -> Bool) -> Color? {
    let steps = 200
    for step in 0...2 * steps {
      let offset = Double((step + 1) / 2) / Double(step.isMultiple(of: 2) ? -steps : steps)
      let wanted = lightness.clamped(to: 0...1) + offset
      // One step past each end, so that black and white themselves are tried.
      guard abs(wanted - 0.5) <= 0.5 + 1 / Double(steps) else { continue }
      let color = Color(clipping: withLightness(wanted.clamped(to: 0...1)).linear)
      if isAcceptable(color) { return color }
    }
    return nil
  }

  /// Whether this shade has enough of the chroma of `original` to be called by the same name.
  /// Near white and black, sRGB has too little.
  func isAsColorful(as original: OKLab) -> Bool {
    original.chroma < 0.04 || chroma >= min(0.6 * original.chroma, 0.08)
  }
}
