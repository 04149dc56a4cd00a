import Tintproof

/// Why a command cannot run, and what the user can do about it.
struct CommandError: Error {
  let message: String
  let help: String?

  init(_ message: String, help: String? = nil) {
    self.message = message
    self.help = help
  }

  /// The error for a name that is not in `names`.
  ///
  /// - Parameter otherwise: The help to give if no name is similar, instead of listing them all.
  static func unknown(
    _ noun: String, _ name: String, among names: [String], otherwise: String? = nil
  ) -> CommandError {
    CommandError(
      "unknown \(noun) \(name.quotedForMessage)",
      help: Spelling.nearest(to: name, in: names).map { "did you mean \"\($0)\"?" } ?? otherwise
        ?? "choose from \(names.joined(separator: ", "))")
  }
}

/// The program's exit status.
package enum ExitStatus: Int32, Comparable, Sendable {
  case success = 0
  /// A theme or a pair of colours was rejected, or the answer to a question was no.
  case rejected = 1
  /// Invalid arguments, a path that cannot be read, or nothing to check.
  case usageError = 2
  /// A question was cancelled. A shell reports the same status after SIGINT.
  case cancelled = 130

  package static func < (left: ExitStatus, right: ExitStatus) -> Bool {
    left.rawValue < right.rawValue
  }
}
