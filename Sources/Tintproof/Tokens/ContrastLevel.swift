/// A WCAG 2.2 conformance level.
public enum ContrastLevel: String, Sendable, CaseIterable {
  /// Text reaches 4.5:1.
  case aa = "AA"
  /// Text reaches 7:1.
  case aaa = "AAA"

  /// The ratio that words must reach.
  public var textRatio: Double { self == .aa ? 4.5 : 7 }

  /// The ratio that control outlines and the focus ring must reach, which is 3 at both levels.
  public var lineRatio: Double { 3 }
}
