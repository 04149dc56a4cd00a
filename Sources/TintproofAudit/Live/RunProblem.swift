import Tintproof
import TintproofSystem

/// A reason why a run did not show all that it was meant to.
package struct RunProblem: Error, Sendable {
  /// The raw value is a stable name for reports.
  package enum Kind: String, Sendable {
    /// The program ended too soon, by a signal or with an error.
    case died = "program-died"
    /// The program could not start, or a step could not be completed.
    case unfinished = "unfinished-run"
    /// The screen kept changing, so only some of its states were seen.
    case unsettled = "unsettled-screen"
  }

  package let kind: Kind
  /// It never has the program's arguments or typed text, which may hold a secret.
  package let message: String
  package let help: String?
  /// The step of the script file, if there is one.
  package let location: FileLocation?
}

extension ProcessEnding {
  /// The status that a shell would report.
  var shellStatus: Int32 {
    switch self {
    case .exit(let status): status
    case .signal(let number): 128 + number
    }
  }

  /// What the program did, to follow its name.
  var phrase: String {
    switch self {
    case .exit(let status): "exited with status \(status)"
    case .signal(let number): "was ended by signal \(number)"
    }
  }
}
