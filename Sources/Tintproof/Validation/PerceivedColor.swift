/// A colour as it is seen with normal vision and with each kind of dichromacy.
struct PerceivedColor {
  /// The vision with which two colours are too close; `nil` for normal vision.
  typealias Likeness = (vision: ColorVision?, distance: Double)

  /// Colours whose estimates are this far apart are surely distinct.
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

  /// How the two colours can be taken for each other, if they can.
  func likeness(to other: PerceivedColor) -> Likeness? {
    let limit = ColorScheme.distinctDistance
    func likeness(with vision: ColorVision?, estimate: Double) -> Likeness? {
      // The verdict is on the eight-bit colours that a simulation shows, which are slow to make.
      guard estimate < Self.estimateLimit else { return nil }
      let distance = seen(with: vision).distance(to: other.seen(with: vision))
      return distance < limit ? (vision, distance) : nil
    }
    return likeness(with: nil, estimate: normal.distance(to: other.normal))
      ?? likeness(with: .deutan, estimate: deutan.distance(to: other.deutan))
      ?? likeness(with: .protan, estimate: protan.distance(to: other.protan))
      ?? likeness(with: .tritan, estimate: tritan.distance(to: other.tritan))
  }

  private func seen(with vision: ColorVision?) -> Color {
    vision.map(color.simulating) ?? color
  }
}
