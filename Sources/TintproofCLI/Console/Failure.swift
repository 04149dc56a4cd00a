import Tintproof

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

/// A call that cannot be carried out.
struct Failure: Error {
  let message: String
  let help: String?

  init(_ message: String, help: String? = nil) {
    self.message = message
    self.help = help
  }

  /// A name that is not among `names`.
  ///
  /// - Parameter otherwise: What to say when none is close, if they are too many to list.
  static func unknown(
    _ noun: String, _ name: String, among names: [String], otherwise: String? = nil
  ) -> Failure {
    Failure(
      "unknown \(noun) \(name.quotedForMessage)",
      help: Spelling.nearest(to: name, in: names).map { "did you mean \"\($0)\"?" } ?? otherwise
        ?? "choose from \(names.joined(separator: ", "))")
  }
}
