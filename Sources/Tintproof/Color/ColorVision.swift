/// A kind of colour vision that can be simulated.
public struct ColorVision: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case protan, deutan, tritan, gray
  }

  let key: Key

  /// No red-sensitive cones.
  public static let protan: ColorVision = ColorVision(key: .protan)
  /// No green-sensitive cones.
  public static let deutan: ColorVision = ColorVision(key: .deutan)
  /// No blue-sensitive cones.
  public static let tritan: ColorVision = ColorVision(key: .tritan)
  /// No hue at all: the grey of the same WCAG luminance.
  public static let gray: ColorVision = ColorVision(key: .gray)
  /// Every choice.
  public static let allCases: [ColorVision] = Key.allCases.map(ColorVision.init(key:))

  /// The name in flags and reports.
  public var rawValue: String { key.rawValue }

  /// For linear sRGB. The first three are from Machado, Oliveira and Fernandes (2009), severity 1.
  private var matrix: Matrix {
    switch key {
    case .protan:
      Matrix(
        (0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998))
    case .deutan:
      Matrix(
        (0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881))
    case .tritan:
      Matrix(
        (1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900))
    case .gray:
      Matrix((0.2126, 0.7152, 0.0722), (0.2126, 0.7152, 0.0722), (0.2126, 0.7152, 0.0722))
    }
  }

  @inline(__always)
  func simulate(_ light: LinearRGB) -> LinearRGB {
    LinearRGB(matrix * SIMD3(light.red, light.green, light.blue)).clipped
  }
}

extension Color {
  /// The colour as someone with the given vision sees it.
  public func simulating(_ vision: ColorVision) -> Color {
    Color(clipping: vision.simulate(LinearRGB(self)))
  }
}
