import Tintproof

/// How views are shown. What is left `nil` is detected in a terminal, and is the default elsewhere.
public struct ViewOptions: Hashable, Sendable {
  /// The colour depth. The default is 24-bit.
  public var depth: ColorDepth?
  /// A colour vision to simulate.
  public var vision: ColorVision?
  /// The language. The default is English.
  public var locale: String?
  /// The density. The default is regular.
  public var density: Density?
  /// The glyphs to draw with. The default is Unicode.
  public var glyphSet: GlyphSet?
  /// Whether animations are turned off. By default they are on.
  public var reducesMotion: Bool?

  /// Creates options.
  public init(
    depth: ColorDepth? = nil, vision: ColorVision? = nil, locale: String? = nil,
    density: Density? = nil, glyphSet: GlyphSet? = nil, reducesMotion: Bool? = nil
  ) {
    self.depth = depth
    self.vision = vision
    self.locale = locale
    self.density = density
    self.glyphSet = glyphSet
    self.reducesMotion = reducesMotion
  }
}
