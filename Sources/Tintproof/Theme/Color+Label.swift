extension Color {
  private static let nearBlack: Color = Color(rgb: 0x0b0b0b)
  private static let nearWhite: Color = Color(rgb: 0xfcfcfc)

  /// The label for this fill: near-white or near-black, and pure where only that passes.
  package func label(at level: ContrastLevel) -> Color {
    let requirement = ContrastRequirement(level.textRatio, on: self)
    let pure = requirement.bestExtreme
    let soft = pure == .white ? Self.nearWhite : Self.nearBlack
    return requirement.isMet(by: soft) ? soft : pure
  }

  /// Whether any label passes on this fill. At AA one always does.
  func takesLabel(at level: ContrastLevel) -> Bool {
    contrast(with: label(at: level)) >= level.textRatio
  }

  /// The nearest colour of this hue on which a label passes. At AA that is the colour itself.
  func nearestFillTakingLabel(at level: ContrastLevel) -> Color {
    guard !takesLabel(at: level) else { return self }
    return [Color.white, .black]
      .compactMap { ContrastRequirement(level.textRatio, on: $0).nearest(to: self) }
      .min { distance(to: $0) < distance(to: $1) } ?? .black
  }
}
