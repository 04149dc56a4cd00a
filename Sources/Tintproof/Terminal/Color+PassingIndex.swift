extension Color {
  /// The index from 16 up that is nearest to `index` and has `ratio` against this colour.
  package func xtermIndex(near index: UInt8, reaching ratio: Double) -> UInt8 {
    let wanted = Color(xtermIndex: index)
    guard contrast(with: wanted) < ratio else { return index }
    let passing = (16...255).filter { contrast(with: Color(xtermIndex: $0)) >= ratio }
    return passing.map { (index: $0, distance: wanted.distance(to: Color(xtermIndex: $0))) }
      .min { $0.distance < $1.distance }?.index ?? index
  }
}
