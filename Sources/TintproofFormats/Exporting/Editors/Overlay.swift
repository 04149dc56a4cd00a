import Tintproof

/// A translucent colour. VS Code draws highlights over the selection, which must show through.
struct Overlay: CustomStringConvertible {
  private let color: Color
  private let alpha: Double

  init(_ color: Color, opacity: Double) {
    self.color = color
    alpha = opacity
  }

  /// The overlay that gives `target` when it lies on `ground`. It is half opaque where that is enough.
  init(giving target: Color, on ground: Color) {
    let pairs = Array(zip(Self.channels(of: target), Self.channels(of: ground)))
    let needed = pairs.map { to, from in
      to == from ? 0 : (to - from) / (to > from ? 255 - from : -from)
    }
    let alpha = (needed.reduce(0.5, max) * 255).rounded(.up) / 255
    self.alpha = alpha
    color = Self.color(of: pairs.map { to, from in from + (to - from) / alpha })
  }

  /// The form `#rrggbbaa`.
  var description: String {
    let digits = String(Int((alpha * 255).rounded()), radix: 16)
    return color.description + (digits.count == 1 ? "0" : "") + digits
  }

  func over(_ ground: Color) -> Color {
    let pairs = zip(Self.channels(of: color), Self.channels(of: ground))
    return Self.color(of: pairs.map { top, bottom in bottom + (top - bottom) * alpha })
  }

  private static func channels(of color: Color) -> [Double] {
    [color.red, color.green, color.blue].map(Double.init)
  }

  private static func color(of channels: [Double]) -> Color {
    let bytes = channels.map { UInt8(clamping: Int($0.rounded())) }
    return Color(red: bytes[0], green: bytes[1], blue: bytes[2])
  }
}
