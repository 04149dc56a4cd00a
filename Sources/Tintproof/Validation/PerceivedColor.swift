/// A colour as it is seen with normal vision and with each kind of dichromacy.
struct PerceivedColor {
  /// The vision with which two colours are too close; `nil` for normal vision.
  typealias Similarity = (vision: ColorVision?, distance: Double)

  /// Colours whose estimated distance is at least this are certainly distinct.
  static var estimateLimit: Double { ColorScheme.distinctDistance + 0.01 }

  let color: Color
  /// An estimate, like the three below.
  let normal: OKLab
  private let protan: OKLab
  private let deutan: OKLab
  private let tritan: OKLab

  init(_ color: Color) {
    let light = LinearRGB(color)
    self.color = color
    normal = OKLab(estimating: light)
    protan = OKLab(estimating: ColorVision.protan.simulate(light))
    deutan = OKLab(estimating: ColorVision.deutan.simulate(light))
    tritan = OKLab(estimating: ColorVision.tritan.simulate(light))
  }

  /// The vision with which the two colours look alike, and their distance; nil if they never do.
  func similarity(to other: PerceivedColor) -> Similarity? {
    guard leastSquaredEstimate(to: other) < Self.estimateLimit * Self.estimateLimit else {
      return nil
    }
    let limit = ColorScheme.distinctDistance
    func similarity(with vision: ColorVision?, estimate: Double) -> Similarity? {
      // The exact check uses the eight-bit simulated colours. They are slow to compute, so the
      // estimate rules out most pairs first.
      guard estimate < Self.estimateLimit else { return nil }
      let distance = seen(with: vision).distance(to: other.seen(with: vision))
      return distance < limit ? (vision, distance) : nil
    }
    return similarity(with: nil, estimate: normal.distance(to: other.normal))
      ?? similarity(with: .deutan, estimate: deutan.distance(to: other.deutan))
      ?? similarity(with: .protan, estimate: protan.distance(to: other.protan))
      ?? similarity(with: .tritan, estimate: tritan.distance(to: other.tritan))
  }

  private func leastSquaredEstimate(to other: PerceivedColor) -> Double {
    min(
      min(normal.squaredDistance(to: other.normal), deutan.squaredDistance(to: other.deutan)),
      min(protan.squaredDistance(to: other.protan), tritan.squaredDistance(to: other.tritan)))
  }

  /// Whether the two never look alike. It is quicker than ``similarity(to:)`` for close colours.
  func isDistinct(from other: PerceivedColor) -> Bool {
    let least = leastSquaredEstimate(to: other).squareRoot()
    return least >= Self.estimateLimit
      || least >= ColorScheme.distinctDistance - 0.01 && similarity(to: other) == nil
  }

  /// About how much lighter or darker this colour must get to be clearly distinct from `other`
  /// with each vision. It is 0 if it is already.
  ///
  /// - Parameter direction: 1 for lighter, or -1 for darker.
  func lightnessChange(toLeave other: PerceivedColor, towards direction: Double) -> Double {
    // Aim a little past the limit, since the chroma also changes with the lightness.
    let radius = Self.estimateLimit + 0.003
    func change(_ own: OKLab, _ other: OKLab) -> Double {
      let squared = own.squaredDistance(to: other)
      guard squared < Self.estimateLimit * Self.estimateLimit else { return 0 }
      let lead = (own.lightness - other.lightness) * direction
      return (radius * radius - squared + lead * lead).squareRoot() - lead
    }
    return max(
      change(normal, other.normal), change(deutan, other.deutan), change(protan, other.protan),
      change(tritan, other.tritan))
  }

  private func seen(with vision: ColorVision?) -> Color {
    vision.map(color.simulating) ?? color
  }
}

extension Color {
  /// The distance to `other`, if the two are the same colour to the eye with normal vision.
  func distance(ifSameAs other: Color) -> Double? {
    let estimate = OKLab(estimating: LinearRGB(self))
      .distance(to: OKLab(estimating: LinearRGB(other)))
    guard estimate < PerceivedColor.estimateLimit else { return nil }
    let exact = distance(to: other)
    return exact < ColorScheme.noticeableDistance ? exact : nil
  }
}
