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

// Each takes a space's linear channels to linear sRGB. They are the products of the matrices in
// CSS Color 4, with Bradford adaptation where the white point is D50.
extension Matrix {
  static let displayP3: Matrix = Matrix(
    (1.22494018, -0.22494018, 0.00000000),
    (-0.04205695, 1.04205695, 0.00000000),
    (-0.01963755, -0.07863605, 1.09827360))

  static let a98: Matrix = Matrix(
    (1.39835574, -0.39835574, 0.00000000),
    (0.00000000, 1.00000000, 0.00000000),
    (0.00000000, -0.04292899, 1.04292899))

  static let proPhoto: Matrix = Matrix(
    (2.03436754, -0.72763447, -0.30673307),
    (-0.22882680, 1.23175340, -0.00292660),
    (-0.00855842, -0.15326820, 1.16182663))

  static let rec2020: Matrix = Matrix(
    (1.66049100, -0.58764114, -0.07284986),
    (-0.12455047, 1.13289990, -0.00834942),
    (-0.01815076, -0.10057890, 1.11872966))

  static let xyzD50: Matrix = Matrix(
    (3.13413585, -1.61738600, -0.49066222),
    (-0.97879548, 1.91625438, 0.03344287),
    (0.07195539, -0.22897676, 1.40538604))

  static let xyzD65: Matrix = Matrix(
    (3.24096994, -1.53738318, -0.49861076),
    (-0.96924364, 1.87596750, 0.04155506),
    (0.05563008, -0.20397696, 1.05697151))
}
