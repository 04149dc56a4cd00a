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

    var (low, high, lowIsInGamut) = (0.0, chroma, true)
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
        (low, lowIsInGamut) = (middle, false)
      }
    }
    return clipped
  }

  /// This hue at another lightness, with as much of the chroma as sRGB can show there. Unlike
  /// ``mappedIntoGamut``, it never clips, so the hue is exact.
  func withLightness(_ lightness: Double) -> OKLab {
    let moved = OKLab(lightness: lightness, a: a, b: b)
    if moved.linear.isInGamut { return moved }
    var (low, high) = (0.0, 1.0)
    for _ in 0..<9 {
      let middle = (low + high) / 2
      if moved.scalingChroma(by: middle).linear.isInGamut { low = middle } else { high = middle }
    }
    return moved.scalingChroma(by: low)
  }
}
