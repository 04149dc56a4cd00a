import TintproofLibc

/// Light intensities of the sRGB primaries. Values outside 0…1 lie outside the gamut.
struct LinearRGB {
  var red: Double
  var green: Double
  var blue: Double

  private static let decoded: [Double] = (0...255).map { decode(Double($0) / 255) }

  /// The relative luminance, with the weights of WCAG 2.2.
  var luminance: Double { 0.2126 * red + 0.7152 * green + 0.0722 * blue }

  /// Whether sRGB can show this colour, give or take rounding.
  var isInGamut: Bool { min(red, green, blue) >= -1e-6 && max(red, green, blue) <= 1 + 1e-6 }

  var clipped: LinearRGB {
    LinearRGB(
      red: red.clamped(to: 0...1), green: green.clamped(to: 0...1), blue: blue.clamped(to: 0...1))
  }

  /// The sRGB transfer function, mirrored for negative values as in CSS.
  static func decode(_ channel: Double) -> Double {
    let size = abs(channel)
    let light = size <= 0.04045 ? size / 12.92 : pow((size + 0.055) / 1.055, 2.4)
    return channel < 0 ? -light : light
  }

  /// The inverse of ``decode(_:)``, for values in 0…1.
  static func encode(_ light: Double) -> Double {
    light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055
  }
}

extension LinearRGB {
  init(_ color: Color) {
    let table = Self.decoded
    self.init(
      red: table[Int(color.red)], green: table[Int(color.green)], blue: table[Int(color.blue)])
  }

  init(_ channels: SIMD3<Double>) {
    self.init(red: channels.x, green: channels.y, blue: channels.z)
  }
}

extension Color {
  init(clipping light: LinearRGB) {
    self.init(
      clipping: SIMD3(
        LinearRGB.encode(light.red), LinearRGB.encode(light.green), LinearRGB.encode(light.blue)))
  }

  /// Rounds gamma-encoded channels in 0…1.
  init(clipping channels: SIMD3<Double>) {
    // The epsilon keeps an exact half, such as 50% of 255, from falling short through float error.
    func byte(_ channel: Double) -> UInt8 { UInt8(channel.clamped(to: 0...1) * 255 + 0.5 + 1e-9) }
    self.init(red: byte(channels.x), green: byte(channels.y), blue: byte(channels.z))
  }
}

/// A linear map between two colour spaces, by rows.
struct Matrix {
  typealias Row = (Double, Double, Double)

  private let rows: (Row, Row, Row)

  init(_ first: Row, _ second: Row, _ third: Row) {
    rows = (first, second, third)
  }

  @inline(__always)
  static func * (matrix: Matrix, vector: SIMD3<Double>) -> SIMD3<Double> {
    func dot(_ row: Row) -> Double { row.0 * vector.x + row.1 * vector.y + row.2 * vector.z }
    return SIMD3(dot(matrix.rows.0), dot(matrix.rows.1), dot(matrix.rows.2))
  }
}
