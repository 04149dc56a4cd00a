/// The severity of a record, from lowest to highest. The names are those of swift-log.
public enum LogLevel: String, CaseIterable, Comparable, Sendable {
  /// Each step of a piece of work.
  case trace
  /// Detail that helps to find a bug.
  case debug
  /// What the program did.
  case info
  /// Something unusual that is not an error.
  case notice
  /// A problem that the program worked around.
  case warning
  /// Something failed.
  case error
  /// The program cannot continue.
  case critical

  @inlinable var rank: UInt8 {
    switch self {
    case .trace: 0
    case .debug: 1
    case .info: 2
    case .notice: 3
    case .warning: 4
    case .error: 5
    case .critical: 6
    }
  }

  /// Whether `left` is less severe than `right`.
  public static func < (left: LogLevel, right: LogLevel) -> Bool { left.rank < right.rank }
}
