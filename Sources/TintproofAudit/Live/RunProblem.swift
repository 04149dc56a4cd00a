import Tintproof
import TintproofSystem

/// A reason why a run did not show all that it was meant to.
package struct RunProblem: Error, Sendable {
  package enum Kind: Sendable {
    /// The program ended too soon, by a signal or with an error.
    case died
    /// The program could not start, or a step could not be completed.
    case unfinished
    /// The screen kept changing, so only some of its states were seen.
    case unsettled
  }

  package let kind: Kind
  /// It never has the program's arguments or typed text, which may hold a secret.
  package let message: String
  package let help: String?
  /// The step of the script file, if there is one.
  package let location: FileLocation?

  /// For an audit, which can still check the states that it saw of a moving screen.
  package var finding: Finding {
    Finding(
      severity: kind == .unsettled ? .warning : .error, code: code, message: message, help: help,
      location: location)
  }

  private var code: Finding.Code {
    switch kind {
    case .died: Finding.Code("program-died", summary: "A program crashed or ended too soon.")
    case .unfinished: Finding.Code("unfinished-run", summary: "A run could not be completed.")
    case .unsettled: Finding.Code("unsettled-screen", summary: "A screen never stopped changing.")
    }
  }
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
