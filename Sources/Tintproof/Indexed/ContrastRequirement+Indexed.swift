extension ContrastRequirement {
  /// The passing colour of indexes 16–255 that is nearest to `source`, or `nil` if none passes.
  package func nearestIndexed(to source: Color) -> Color? {
    let origin = OKLab(source)
    return (UInt8(16)...255).lazy.map(Color.init(xtermIndex:)).filter(isMet)
      .map { (color: $0, distance: OKLab($0).squaredDistance(to: origin)) }
      .min { $0.distance < $1.distance }?.color
  }
}
