/// A WCAG contrast ratio that prints as `4.49:1`.
///
/// It is cut, never rounded up, so that a failing pair cannot look as if it passed.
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
