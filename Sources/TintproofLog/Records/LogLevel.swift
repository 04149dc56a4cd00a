/// How much a record matters, from least to most. The names are those of swift-log.
public enum LogLevel: String, CaseIterable, Comparable, Sendable {
  /// Each step of a piece of work.
  case trace
  /// What helps to find a fault.
  case debug
  /// What the program did.
  case info
  /// Something unusual that is not a fault.
  case notice
  /// A fault that the program worked around.
  case warning
  /// Something failed.
  case error
  /// The program cannot go on.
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

  /// Whether `left` matters less than `right`.
  public static func < (left: LogLevel, right: LogLevel) -> Bool { left.rank < right.rank }
}
