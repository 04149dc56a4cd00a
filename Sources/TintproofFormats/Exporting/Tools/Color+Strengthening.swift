import Tintproof

extension Color {
  /// The number of steps after which a strengthened colour is black or white.
  static let strengtheningSteps: Int = 50

  /// This colour, moved toward black or white, whichever has more contrast with `ground`.
  func strengthened(on ground: Color, steps: Int) -> Color {
    guard steps > 0 else { return self }
    return mixed(with: ground.strongestInk, by: Double(steps) / Double(Self.strengtheningSteps))
  }
}
