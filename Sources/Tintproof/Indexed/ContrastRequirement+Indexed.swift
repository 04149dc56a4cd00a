extension ContrastRequirement {
  /// The passing colour of indexes 16–255 that is nearest to `source`, or `nil` if none passes.
  package func nearestIndexed(to source: Color) -> Color? {
    let origin = OKLab(source)
    return (UInt8(16)...255).lazy.map(Color.init(xtermIndex:)).filter(isMet)
      .map { (color: $0, distance: OKLab($0).squaredDistance(to: origin)) }
      .min { $0.distance < $1.distance }?.color
  }
}

extension Color {
  /// `index` if it has `ratio` against this colour, or else the nearest from 16 up that has.
  package func xtermIndex(near index: UInt8, reaching ratio: Double) -> UInt8 {
    let (wanted, requirement) = (Color(xtermIndex: index), ContrastRequirement(ratio, on: self))
    guard !requirement.isMet(by: wanted) else { return index }
    return requirement.nearestIndexed(to: wanted)?.nearestXtermIndex ?? index
  }
}
