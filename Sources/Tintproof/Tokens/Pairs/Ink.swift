/// A colour for words.
public struct Ink: Sendable, Hashable, BitwiseCopyable {
  /// The role that gives it its colour on a surface.
  public let role: ColorRole

  /// Body text.
  public static let text: Ink = Ink(role: .text)
  /// Secondary text.
  public static let muted: Ink = Ink(role: .textMuted)
  /// Inactive controls. It is exempt from contrast checks.
  public static let disabled: Ink = Ink(role: .textDisabled)
  /// Links.
  public static let link: Ink = Ink(role: .link)

  /// A tone in its form for text.
  public static func tone(_ tone: Tone) -> Ink { Ink(role: tone.text) }
}
