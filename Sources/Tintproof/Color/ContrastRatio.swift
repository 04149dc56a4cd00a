/// A WCAG contrast ratio that prints as `4.49:1`.
///
/// It is truncated, never rounded up, so that a failing pair cannot look as if it passed.
public struct ContrastRatio: Sendable, Hashable, CustomStringConvertible {
  /// The unrounded ratio, from 1 to 21.
  public let value: Double

  /// Wraps a ratio for printing.
  public init(_ value: Double) {
    self.value = value
  }

  /// The ratio cut to two decimals.
  public var description: String {
    let ratio = value.clamped(to: 0...21)
    // Multiplying by 100 can round either way, so the cut is checked against the ratio itself.
    var hundredths = Int((ratio * 100).rounded())
    if Double(hundredths) / 100 > ratio { hundredths -= 1 }
    return "\(hundredths / 100).\(hundredths / 10 % 10)\(hundredths % 10):1"
  }

  /// The ratio of two relative luminances, in either order.
  static func between(_ first: Double, _ second: Double) -> Double {
    first > second ? (first + 0.05) / (second + 0.05) : (second + 0.05) / (first + 0.05)
  }
}

extension Color {
  /// The relative luminance of WCAG 2.2, from 0 (black) to 1 (white).
  public var luminance: Double { LinearRGB(self).luminance }

  /// The unrounded WCAG 2.2 contrast ratio, from 1 to 21. The order does not matter.
  public func contrast(with other: Color) -> Double {
    ContrastRatio.between(luminance, other.luminance)
  }
}

extension Color {
  private static let nearBlack: Color = Color(rgb: 0x0b0b0b)
  private static let nearWhite: Color = Color(rgb: 0xfcfcfc)

  /// The label colour for this fill: near-white or near-black, or pure white or black if only that
  /// passes.
  package func label(at level: ContrastLevel) -> Color {
    let requirement = ContrastRequirement(level.textRatio, on: self)
    let pure = requirement.bestExtreme
    let soft = pure == .white ? Self.nearWhite : Self.nearBlack
    return requirement.isMet(by: soft) ? soft : pure
  }

  /// Whether any label passes on this fill. At AA one always does.
  func hasPassingLabel(at level: ContrastLevel) -> Bool {
    contrast(with: label(at: level)) >= level.textRatio
  }

  /// The nearest colour of this hue on which a label passes. At AA that is the colour itself.
  func nearestFillWithPassingLabel(at level: ContrastLevel) -> Color {
    guard !hasPassingLabel(at: level) else { return self }
    return [Color.white, .black]
      .compactMap { ContrastRequirement(level.textRatio, on: $0).nearest(to: self) }
      .min { distance(to: $0) < distance(to: $1) } ?? .black
  }
}
