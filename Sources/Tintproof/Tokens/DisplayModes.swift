/// Light or dark mode.
public enum Appearance: String, Sendable, CaseIterable {
  /// Dark text on light surfaces.
  case light
  /// Light text on dark surfaces.
  case dark

  /// The other mode.
  public var opposite: Appearance { self == .light ? .dark : .light }
}

/// A WCAG 2.2 conformance level.
public enum ContrastLevel: String, Sendable, CaseIterable {
  /// Text reaches 4.5:1.
  case aa = "AA"
  /// Text reaches 7:1.
  case aaa = "AAA"

  /// The ratio that text must reach.
  public var textRatio: Double { self == .aa ? 4.5 : 7 }

  /// The ratio that control outlines and the focus ring must reach, which is 3 at both levels.
  public var lineRatio: Double { 3 }
}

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

extension ContrastLevel {
  /// `AA needs 4.5:1`
  func requirementText(_ ratio: Double) -> String {
    "\(rawValue) needs \(ratio == ratio.rounded() ? "\(Int(ratio))" : "\(ratio)"):1"
  }
}
