/// A ratio that one colour must reach on each of up to three grounds.
package struct ContrastRequirement: Sendable, Hashable {
  package let ratio: Double
  /// The grounds' luminances. One ground is held three times, which needs no allocation.
  private let grounds: SIMD3<Double>

  package init(_ ratio: Double, on first: Color, _ second: Color, _ third: Color) {
    self.ratio = ratio
    grounds = SIMD3(first.luminance, second.luminance, third.luminance)
  }

  package init(_ ratio: Double, on ground: Color) {
    self.init(ratio, on: ground, ground, ground)
  }

  package func isMet(by color: Color) -> Bool { worstRatio(at: color.luminance) >= ratio }

  /// The lowest ratio that `color` has on any of the grounds.
  package func worstRatio(of color: Color) -> Double { worstRatio(at: color.luminance) }

  /// Black or white, whichever comes closer to passing.
  package var bestExtreme: Color { worstRatio(at: 1) > worstRatio(at: 0) ? .white : .black }

  /// The passing colour nearest to `source` in OKLab with its hue, or `nil` if no colour passes.
  package func nearest(to source: Color) -> Color? {
    if isMet(by: source) { return source }
    let origin = OKLab(source)
    var best: Color?
    var least = Double.infinity
    // Passing luminances form stretches, each of which ends where one ground's ratio is just met.
    for index in 0..<6 {
      let (ground, isLighter) = (grounds[index / 2] + 0.05, index.isMultiple(of: 2))
      let edge = (isLighter ? ground * ratio : ground / ratio) - 0.05
      guard edge > -1e-9, edge < 1 + 1e-9, worstRatio(at: edge) > ratio - 1e-9,
        let candidate = firstPassing(from: origin, beyond: edge, isLighter: isLighter)
      else { continue }
      let distance = OKLab(candidate).squaredDistance(to: origin)
      if distance < least { (best, least) = (candidate, distance) }
    }
    return best
  }

  private func worstRatio(at luminance: Double) -> Double {
    min(
      ContrastRatio.between(luminance, grounds.x), ContrastRatio.between(luminance, grounds.y),
      ContrastRatio.between(luminance, grounds.z))
  }

  private func firstPassing(from origin: OKLab, beyond edge: Double, isLighter: Bool) -> Color? {
    var (low, high) = (0.0, 1.0)
    for _ in 0..<11 {
      let middle = (low + high) / 2
      if origin.withLightness(middle).linear.luminance < edge {
        low = middle
      } else {
        high = middle
      }
    }
    // Rounding to eight bits can fall back over the edge, so walk on until it does not.
    let start = isLighter ? high : low
    for step in 0..<24 {
      let lightness = (start + Double(isLighter ? step : -step) / 1024).clamped(to: 0...1)
      let color = Color(clipping: origin.withLightness(lightness).linear)
      if isMet(by: color) { return color }
    }
    if isMet(by: isLighter ? .white : .black) { return isLighter ? .white : .black }
    return passingNeighbor(of: Color(clipping: origin.withLightness(start).linear))
  }

  /// Between a dark and a light ground, the passing stretch can be narrower than one step of green.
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
