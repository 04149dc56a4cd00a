/// The glyphs of a line.
public struct LineStyle: NamedChoice {
  package enum Key: String, CaseIterable, Sendable {
    case light, heavy, double, dashed
  }

  package let key: Key

  /// `─`
  public static let light: LineStyle = LineStyle(key: .light)
  /// `━`
  public static let heavy: LineStyle = LineStyle(key: .heavy)
  /// `═`
  public static let double: LineStyle = LineStyle(key: .double)
  /// `╌`
  public static let dashed: LineStyle = LineStyle(key: .dashed)
  /// Every choice.
  public static let allCases: [LineStyle] = Key.allCases.map(LineStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}
