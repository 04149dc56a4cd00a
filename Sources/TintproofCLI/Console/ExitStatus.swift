/// How the program ended, for scripts.
package enum ExitStatus: Int32, Comparable, Sendable {
  case success = 0
  /// A theme or a pair of colours was refused.
  case refused = 1
  /// A wrong call, a path that cannot be read, or nothing to judge.
  case wrongCall = 2

  package static func < (left: ExitStatus, right: ExitStatus) -> Bool {
    left.rawValue < right.rawValue
  }
}
