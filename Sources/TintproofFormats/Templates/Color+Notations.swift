import Tintproof

extension Color {
  /// As X11 and terminals' escape sequences write it: `rgb:0b/5c/ad`.
  var x11Notation: String {
    "rgb:"
      + [red, green, blue].map { String(0x100 + Int($0), radix: 16).dropFirst() }.joined(
        separator: "/")
  }

  /// As CSS writes it, with enough digits to give the same colour back.
  var hslNotation: String {
    let channels = SIMD3<Double>(SIMD3(red, green, blue)) / 255
    let range = channels.max() - channels.min()
    let lightness = (channels.max() + channels.min()) / 2
    let saturation = range == 0 ? 0 : range / (1 - abs(2 * lightness - 1))
    let largest = channels.indices.first { channels[$0] == channels.max() } ?? 0
    let offset =
      range == 0 ? 0 : (channels[(largest + 1) % 3] - channels[(largest + 2) % 3]) / range
    let hue = (Double(largest) * 120 + offset * 60 + 360).truncatingRemainder(dividingBy: 360)
    let parts = [hue, saturation * 100, lightness * 100].map { $0.rounded(places: 2) }
    return "hsl(\(parts[0]), \(parts[1])%, \(parts[2])%)"
  }

  /// As CSS writes it, with enough digits to give the same colour back.
  var oklchNotation: String {
    let color = oklch
    let lightness = color.lightness.rounded(places: 6)
    // A grey has no hue, so what is computed for it is rounding error.
    guard red != green || green != blue else { return "oklch(\(lightness) 0 0)" }
    return "oklch(\(lightness) \(color.chroma.rounded(places: 6)) \(color.hue.rounded(places: 4)))"
  }
}

extension Double {
  func rounded(places: Int) -> Double {
    let scale = (0..<places).reduce(1.0) { scale, _ in scale * 10 }
    return (self * scale).rounded() / scale
  }
}
