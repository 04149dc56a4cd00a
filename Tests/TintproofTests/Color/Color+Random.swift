import TestSupport
import Tintproof

extension Color {
  static func random(using generator: inout SeededGenerator) -> Color {
    Color(rgb: UInt32.random(in: 0...0xffffff, using: &generator))
  }

  /// A colour of any hue in a band of lightness, as a palette's surfaces or text would be.
  static func random(
    lightness: ClosedRange<Double>, chroma: ClosedRange<Double>,
    using generator: inout SeededGenerator
  ) -> Color {
    Color(
      OKLCH(
        lightness: .random(in: lightness, using: &generator),
        chroma: .random(in: chroma, using: &generator),
        hue: .random(in: 0..<360, using: &generator)))
  }

  /// The angle between two hues, from 0 to 180 degrees.
  func hueShift(from other: Color) -> Double {
    let shift = abs(oklch.hue - other.oklch.hue)
    return min(shift, 360 - shift)
  }
}
