import TintproofLibc

/// A colour space that CSS `color()` can name.
enum PredefinedSpace: String, CaseIterable {
  case srgb
  case srgbLinear = "srgb-linear"
  case displayP3 = "display-p3"
  case displayP3Linear = "display-p3-linear"
  case a98 = "a98-rgb"
  case proPhoto = "prophoto-rgb"
  case rec2020
  case xyz
  case xyzD50 = "xyz-d50"
  case xyzD65 = "xyz-d65"

  init(scanner: inout CSSScanner) throws(ColorSyntaxError) {
    scanner.skipSpace()
    let word = scanner.takeWord()
    guard let space = Self(rawValue: scanner.lowercased(word)) else {
      let known = Self.allCases.map(\.rawValue).joined(separator: ", ")
      throw scanner.error(at: word.lowerBound, "color() starts with one of \(known)")
    }
    self = space
  }

  func light(of channels: SIMD3<Double>) -> LinearRGB {
    let linear = SIMD3(decode(channels.x), decode(channels.y), decode(channels.z))
    return LinearRGB(matrix.map { $0 * linear } ?? linear)
  }

  private var matrix: Matrix? {
    switch self {
    case .srgb, .srgbLinear: nil
    case .displayP3, .displayP3Linear: .displayP3
    case .a98: .a98
    case .proPhoto: .proPhoto
    case .rec2020: .rec2020
    case .xyzD50: .xyzD50
    case .xyz, .xyzD65: .xyzD65
    }
  }

  private func decode(_ channel: Double) -> Double {
    func power(_ gamma: Double) -> Double {
      Double(signOf: channel, magnitudeOf: pow(abs(channel), gamma))
    }
    return switch self {
    case .srgb, .displayP3: LinearRGB.decode(channel)
    case .a98: power(563 / 256)
    case .proPhoto: abs(channel) <= 16 / 512 ? channel / 16 : power(1.8)
    case .rec2020: power(2.4)
    case .srgbLinear, .displayP3Linear, .xyz, .xyzD50, .xyzD65: channel
    }
  }
}

extension Color {
  /// Clips what sRGB cannot show, as macOS does, where CSS would map it. Channels must be finite.
  package init(clipping channels: SIMD3<Double>, isDisplayP3: Bool) {
    self =
      isDisplayP3
      ? Color(clipping: PredefinedSpace.displayP3.light(of: channels).clipped)
      : Color(clipping: channels)
  }
}
