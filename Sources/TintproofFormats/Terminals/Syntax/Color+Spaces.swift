import Tintproof
import TintproofLibc

extension Color {
  /// From the primaries of Apple's Generic RGB to those of sRGB, by rows. Both have a D65 white.
  private static let genericRGBRows: [SIMD3<Double>] = [
    SIMD3(1.02525246, -0.02654753, 0.00129508),
    SIMD3(0.01939351, 0.94802801, 0.03257848),
    SIMD3(-0.00176953, -0.00144232, 1.00321185),
  ]

  /// Converts from Apple's Generic RGB, which AppKit calls calibrated. It clips, as macOS does.
  init?(genericRGB channels: [Double]) {
    let light = SIMD3(channels.map { pow(max($0, 0), 1.8) })
    self.init(
      space: "srgb-linear", Self.genericRGBRows.map { min(max(($0 * light).sum(), 0), 1) })
  }

  /// Reads a colour as kitty does: one of X11's forms, `oklch(L C H)` or `lab(L A B)`. Commas may
  /// separate the numbers. A colour outside sRGB is mapped into it as in CSS.
  init?(kitty text: String) {
    let parts = text.utf8.count <= 256 ? text.lowercased().split { "(, \t".contains($0) } : []
    guard parts.count > 1, text.hasSuffix(")") else {
      self.init(x11: text)
      return
    }
    let words = parts.dropFirst().map { $0.prefix { $0 != ")" } }.filter { !$0.isEmpty }
    let numbers = words.compactMap { word -> Double? in
      guard word.hasSuffix("%") else { return Double(word) }
      return Double(word.dropLast()).map { parts[0] == "lab" ? $0 : $0 / 100 }
    }
    guard words.count == 3, numbers.count(where: { abs($0) < 1e6 }) == 3 else { return nil }
    switch parts[0] {
    case "oklch": self.init(OKLCH(lightness: numbers[0], chroma: numbers[1], hue: numbers[2]))
    case "lab": self.init(space: "xyz-d65", Self.xyz(lab: SIMD3(numbers)))
    default: return nil
    }
  }

  private init?(space: String, _ channels: [Double]) {
    try? self.init(css: "color(\(space) \(channels.map(\.description).joined(separator: " ")))")
  }

  /// kitty's Lab has a D65 white, unlike the D50 of CSS.
  private static func xyz(lab: SIMD3<Double>) -> [Double] {
    let knee: Double = 6 / 29
    let y: Double = (min(max(lab.x, 0), 100) + 16) / 116
    let compressed: [Double] = [y + lab.y / 500, y, y - lab.z / 200]
    return zip(compressed, [0.95047, 1, 1.08883]).map { (value: Double, white: Double) in
      let linear: Double = 3 * knee * knee * (value - 4 / 29)
      return white * (value > knee ? pow(value, 3) : linear)
    }
  }
}
