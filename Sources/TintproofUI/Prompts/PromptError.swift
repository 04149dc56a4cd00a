import Tintproof

/// Why a ``Prompter`` has no result. A later version may add reasons.
///
/// ```swift
/// do {
///   print(try await Prompter().text("Branch"))
/// } catch PromptError.cancelled {
///   print("Nothing was changed.")
/// }
/// ```
#if hasAttribute(nonexhaustive)
  @nonexhaustive
#endif
public enum PromptError: Error, Hashable, CustomStringConvertible {
  /// The person pressed Esc or Ctrl-C at a question, or Ctrl-C during progress. A question also
  /// throws this if its task is cancelled.
  case cancelled
  /// There is no terminal to ask on, and the question has no default.
  case noTerminal(question: String)
  /// The list to choose from is empty.
  case noOptions(question: String)
  /// The terminal could not be used, or its input ended before the answer.
  case unanswered(question: String, reason: String)

  public var description: String {
    switch self {
    case .cancelled: "cancelled"
    case .noTerminal(let question):
      "cannot ask \(question.quotedForMessage) without a terminal; run this in one, or set "
        + "TINTPROOF_PLAIN=1 to answer on standard input"
    case .noOptions(let question):
      "cannot ask \(question.quotedForMessage), because there are no options to choose from"
    case .unanswered(let question, let reason):
      "\(question.quotedForMessage) was not answered: \(reason)"
    }
  }
}
