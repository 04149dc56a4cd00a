import Tintproof

/// A colour of the DTCG colour module. Its spaces are those of CSS, with the same ranges.
struct ColorComponents {
  private static let functions: Set<String> = ["hsl", "hwb", "lab", "lch", "oklab", "oklch"]
  static let spaces: Set<String> = functions.union([
    "srgb", "srgb-linear", "display-p3", "a98-rgb", "prophoto-rgb", "rec2020", "xyz-d65", "xyz-d50",
  ])
  /// A component that should end at 1 may be a little more, outside the gamut, but never this much.
  private static let unitLimit: Double = 2
  /// The OKLab distance by which tools differ when they bring a colour into sRGB.
  private static let gamutTolerance: Double = 0.05

  let space: String
  let values: SIMD3<Double>

  private var css: String {
    (Self.functions.contains(space) ? "\(space)(" : "color(\(space) ")
      + "\(values.x) \(values.y) \(values.z))"
  }

  /// If percentages seem to be written from 0 to 1, the components that the writer meant.
  var rescaled: ColorComponents? {
    switch space {
    case "hsl" where values.y <= 1 && values.z <= 1 && values.z > 0,
      "hwb" where values.y <= 1 && values.z <= 1 && values.y + values.z > 0:
      ColorComponents(space: space, values: values * [1, 100, 100])
    case "lab" where values.x <= 1 && values.x > 0, "lch" where values.x <= 1 && values.x > 0:
      ColorComponents(space: space, values: values * [100, 1, 1])
    default: nil
    }
  }

  func color(at value: FileValue) throws(TokenError) -> CSSColor {
    let unit = space.hasPrefix("ok") ? values.x : Self.functions.contains(space) ? 0 : values.max()
    guard unit <= Self.unitLimit else {
      throw value.tokenError("the component \(unit) is outside the range of \(space), 0 to 1")
    }
    do { return try CSSColor(parsing: css) } catch { throw value.tokenError(error.message) }
  }

  /// Whether `hex` is this colour, allowing for rounded components and for gamut mapping.
  func agrees(with hex: Color) -> Bool {
    guard let color = try? CSSColor(parsing: css).opaque else { return false }
    let gap = MixingSpace.srgb.coordinates(of: color) - MixingSpace.srgb.coordinates(of: hex)
    if max(gap.max(), -gap.min()) < 3.5 { return true }
    return !["srgb", "hsl", "hwb"].contains(space) && color.distance(to: hex) < Self.gamutTolerance
  }
}
