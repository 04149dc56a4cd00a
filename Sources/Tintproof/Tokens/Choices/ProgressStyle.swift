/// The bar of a progress view.
public struct ProgressStyle: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case line, block, segments
  }

  let key: Key

  /// A thin line.
  public static let line: ProgressStyle = ProgressStyle(key: .line)
  /// A solid bar.
  public static let block: ProgressStyle = ProgressStyle(key: .block)
  /// A row of separate marks.
  public static let segments: ProgressStyle = ProgressStyle(key: .segments)
  /// Every choice.
  public static let allCases: [ProgressStyle] = Key.allCases.map(ProgressStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}
