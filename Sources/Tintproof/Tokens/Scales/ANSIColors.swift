/// The 16 colours that a theme gives a terminal's palette: black, red, green, yellow, blue,
/// magenta, cyan and white, then their bright forms.
public struct ANSIColors: Sendable, Hashable {
  /// The number of colours on each mode.
  public static let count: Int = 16
  /// The key in `ansi` for the colours that are faint on purpose. Older readers skip `x-` keys.
  package static let keepFaintKey: String = "x-keepFaint"

  /// The palette in the light appearance, if the theme has one.
  public var light: [Color]?
  /// The palette in the dark appearance, if the theme has one.
  public var dark: [Color]?

  /// The palette of one appearance.
  public subscript(appearance: Appearance) -> [Color]? {
    get { appearance == .light ? light : dark }
    set { if appearance == .light { light = newValue } else { dark = newValue } }
  }
}
