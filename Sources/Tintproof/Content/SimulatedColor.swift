/// A colour as it is seen with normal, protan, deutan and tritan vision.
///
/// The distances are exactly those between the results of ``Color/simulating(_:)``.
struct SimulatedColor {
  let color: Color
  let normal: OKLab
  private let protan: OKLab
  private let deutan: OKLab
  private let tritan: OKLab

  init(_ color: Color) {
    self.color = color
    normal = OKLab(color)
    protan = OKLab(color.simulating(.protan))
    deutan = OKLab(color.simulating(.deutan))
    tritan = OKLab(color.simulating(.tritan))
  }

  /// The least distance with normal, protan or deutan vision.
  func redGreenDistance(to other: SimulatedColor) -> Double {
    min(
      normal.distance(to: other.normal), protan.distance(to: other.protan),
      deutan.distance(to: other.deutan))
  }

  /// The least distance with any of the four kinds of vision.
  func leastDistance(to other: SimulatedColor) -> Double {
    min(redGreenDistance(to: other), tritan.distance(to: other.tritan))
  }
}
