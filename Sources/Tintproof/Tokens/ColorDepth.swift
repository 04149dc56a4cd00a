/// How many colours a terminal shows.
public enum ColorDepth: String, Sendable, CaseIterable {
  /// 24-bit colour.
  case truecolor
  /// Indexes 16–255 of the xterm palette.
  case indexed = "256"
  /// The terminal's own 16 colours, whose values are unknown.
  case basic = "16"
  /// Attributes and glyphs only.
  case mono
}
