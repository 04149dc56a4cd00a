/// A ratio that one colour must reach on each of up to three backgrounds.
package struct ContrastRequirement: Sendable, Hashable {
  package let ratio: Double
  /// The backgrounds' luminances. One background is held three times, which needs no allocation.
  private let grounds: SIMD3<Double>

  package init(_ ratio: Double, on first: Color, _ second: Color, _ third: Color) {
    self.ratio = ratio
    grounds = SIMD3(first.luminance, second.luminance, third.luminance)
  }

  package init(_ ratio: Double, on ground: Color) {
    self.init(ratio, on: ground, ground, ground)
  }

  package func isMet(by color: Color) -> Bool { worstRatio(at: color.luminance) >= ratio }

  /// The lowest ratio that `color` has on any of the backgrounds.
  package func worstRatio(of color: Color) -> Double { worstRatio(at: color.luminance) }

  /// Black or white, whichever comes closer to passing.
  package var bestExtreme: Color { worstRatio(at: 1) > worstRatio(at: 0) ? .white : .black }

  /// The passing colour nearest to `source` in OKLab with its hue, or `nil` if no colour passes.
  package func nearest(to source: Color) -> Color? {
    if isMet(by: source) { return source }
    let origin = OKLab(source)
    var best: Color?
    var least = Double.infinity
    // The passing luminances form intervals. Each ends where the ratio on one background is exactly
    // met.
    for index in 0..<6 {
      let ground = grounds[index / 2] + 0.05
      let isLighter = index.isMultiple(of: 2)
      let edge = (isLighter ? ground * ratio : ground / ratio) - 0.05
      guard edge > -1e-9, edge < 1 + 1e-9, worstRatio(at: edge) > ratio - 1e-9,
        let candidate = firstPassing(from: origin, beyond: edge, isLighter: isLighter)
      else { continue }
      let distance = OKLab(candidate).squaredDistance(to: origin)
      if distance < least {
        best = candidate
        least = distance
      }
    }
    return best
  }

  private func worstRatio(at luminance: Double) -> Double {
    min(
      ContrastRatio.between(luminance, grounds.x), ContrastRatio.between(luminance, grounds.y),
      ContrastRatio.between(luminance, grounds.z))
  }

  private func firstPassing(from origin: OKLab, beyond edge: Double, isLighter: Bool) -> Color? {
    var low = 0.0
    var high = 1.0
    for _ in 0..<11 {
      let middle = (low + high) / 2
      if origin.withLightness(middle).linear.luminance < edge {
        low = middle
      } else {
        high = middle
      }
    }
    // Rounding to eight bits can make the colour fail again, so keep stepping until it passes.
    let start = isLighter ? high : low
    for step in 0..<24 {
      let lightness = (start + Double(isLighter ? step : -step) / 1024).clamped(to: 0...1)
      let color = Color(clipping: origin.withLightness(lightness).linear)
      if isMet(by: color) { return color }
    }
    if isMet(by: isLighter ? .white : .black) { return isLighter ? .white : .black }
    return passingNeighbor(of: Color(clipping: origin.withLightness(start).linear))
  }

  /// Searches the colours around `center`. Between a dark and a light background, the passing
  /// interval can be narrower than one step of green.
  private func passingNeighbor(of center: Color) -> Color? {
    func near(_ channel: UInt8) -> ClosedRange<UInt8> {
      UInt8(clamping: Int(channel) - 3)...UInt8(clamping: Int(channel) + 3)
    }
    for green in near(center.green) {
      for red in near(center.red) {
        for blue in near(center.blue) {
          let color = Color(red: red, green: green, blue: blue)
          if isMet(by: color) { return color }
        }
      }
    }
    return nil
  }
}
