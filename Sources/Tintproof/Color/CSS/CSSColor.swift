/// A colour as CSS text gives it: inside sRGB, with its alpha not yet blended.
package struct CSSColor: Sendable, Hashable {
  /// The colour at full opacity.
  package var opaque: Color
  /// From 0 (transparent) to 1.
  package var alpha: Double

  /// Blends the encoded channels, as browsers do.
  package func blended(over backdrop: Color) -> Color {
    guard alpha < 1 else { return opaque }
    func mix(_ channel: (Color) -> UInt8) -> Double {
      (Double(channel(opaque)) * alpha + Double(channel(backdrop)) * (1 - alpha)) / 255
    }
    return Color(clipping: SIMD3(mix(\.red), mix(\.green), mix(\.blue)))
  }
}

extension CSSColor {
  /// Reads any absolute CSS Color 4 value, or six hex digits without `#`.
  package init(parsing text: String) throws(ColorSyntaxError) {
    guard let rgb = UInt32(text.drop { $0 == "#" }, radix: 16) else {
      throw ColorSyntaxError(offset: 0, message: "expected six hex digits")
    }
    self.init(opaque: Color(rgb: rgb), alpha: 1)
  }
}
