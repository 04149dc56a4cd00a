import Tintproof
import TintproofJSON
import TintproofSystem

/// Why an edit or a save was not made. Nothing has changed.
package struct WorkspaceError: Error, Hashable, CustomStringConvertible {
  package enum Kind: Sendable {
    /// The value, id or path cannot be used.
    case invalid
    /// Someone else changed the file since it was read.
    case changedOnDisk
    /// Another file is already at the path.
    case exists
    /// The file system reported an error.
    case failed
  }

  package var kind: Kind
  /// The cause, and what to do.
  package var description: String

  init(_ kind: Kind, _ description: String) {
    self.kind = kind
    self.description = description.withVisibleControls
  }

  static let nothingOpen: WorkspaceError = WorkspaceError(.invalid, "no theme is being edited")

  init(loading findings: [Finding]) {
    let parts = [
      findings.firstError?.message ?? "the theme does not load", findings.firstError?.help,
    ]
    self.init(.invalid, parts.compactMap(\.self).joined(separator: "; "))
  }

  init(_ problem: JSONProblem) {
    self.init(.invalid, problem.message)
  }

  init(saving error: FileError) {
    self.init(.failed, "cannot save to \(error); the edits are still here, so try another path")
  }
}

extension [Finding] {
  var firstError: Finding? { first { $0.severity == .error } }
}
