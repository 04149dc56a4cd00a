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

/// The glyphs that a spinner steps through.
public struct SpinnerStyle: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case dots, line, arc, pulse
  }

  let key: Key

  /// Circling braille dots.
  public static let dots: SpinnerStyle = SpinnerStyle(key: .dots)
  /// A turning line.
  public static let line: SpinnerStyle = SpinnerStyle(key: .line)
  /// A turning arc.
  public static let arc: SpinnerStyle = SpinnerStyle(key: .arc)
  /// A mark that grows and shrinks.
  public static let pulse: SpinnerStyle = SpinnerStyle(key: .pulse)
  /// Every choice.
  public static let allCases: [SpinnerStyle] = Key.allCases.map(SpinnerStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}
