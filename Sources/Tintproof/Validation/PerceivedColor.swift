/// A colour as it is seen with normal vision and with each kind of dichromacy.
struct PerceivedColor {
  /// The vision with which two colours are too close; `nil` for normal vision.
  typealias Similarity = (vision: ColorVision?, distance: Double)

  /// Colours whose estimated distance is at least this are certainly distinct.
  static var estimateLimit: Double { ColorScheme.distinctDistance + 0.01 }

  private let color: Color
  private let normal: OKLab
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

  private func seen(with vision: ColorVision?) -> Color {
    vision.map(color.simulating) ?? color
  }
}
