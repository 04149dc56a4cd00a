/// A colour for lines and marks.
public struct Stroke: Sendable, Hashable, BitwiseCopyable {
  /// The role that gives it its colour on a surface.
  public let role: ColorRole

  /// Decoration. It is exempt from contrast checks.
  public static let border: Stroke = Stroke(role: .border)
  /// The outline of a control.
  public static let strong: Stroke = Stroke(role: .borderStrong)
  /// The focus ring.
  public static let focus: Stroke = Stroke(role: .focus)

  /// A mark that carries meaning, such as a tick or a progress bar, in the tone's form for text.
  public static func tone(_ tone: Tone) -> Stroke { Stroke(role: tone.text) }

  /// The tone of a stroke made by ``tone(_:)``.
  public var tone: Tone? { role.tone }
}
