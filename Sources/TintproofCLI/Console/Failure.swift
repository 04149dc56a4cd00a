import Tintproof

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
