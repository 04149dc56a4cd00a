/// How things move. Theme files give durations in milliseconds.
public struct MotionScale: Sendable, Hashable {
  /// Feedback, and each frame of a spinner.
  public var fast: Duration = .milliseconds(80)
  /// Most transitions.
  public var normal: Duration = .milliseconds(160)
  /// Large or ambient changes.
  public var slow: Duration = .milliseconds(320)
  /// The glyphs of a spinner.
  public var spinner: SpinnerStyle = .dots
}
