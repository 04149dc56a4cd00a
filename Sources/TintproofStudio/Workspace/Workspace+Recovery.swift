import Tintproof
import TintproofSystem

extension Workspace {
  /// Whether an earlier run left unsaved work on the file at `path`.
  package static func keepsWork(on path: String, environment: ProcessEnvironment) -> Bool {
    let file = identity(of: path)
    return RecoveryJournal(environment: environment)
      .claimAbandoned { $0.path.map(identity) == file } != nil
  }

  /// Takes up ``recoverable``. If its file has changed since, saving will say so.
  package func recover() {
    guard let recovery = recoverable else { return }
    let draft = recovery.document
    if draft.load(with: freshLoader(for: draft)).theme != nil {
      begin(draft, baseline: recovery.baseline)
      lookAtDisk()
    } else {
      let copy = ThemeDocument(bytes: recovery.standalone, path: draft.path, folder: nil)
      begin(copy, baseline: nil)
    }
    recoverable = nil
    journal.discardClaimed()
  }

  /// Deletes ``recoverable``.
  package func discardRecovery() {
    recoverable = nil
    journal.discardClaimed()
  }

  func keepForRecovery() {
    guard isDirty, let document, let theme else { return journal.record(nil) }
    journal.record { [baseline] in Recovery(document, theme: theme, baseline: baseline) }
  }
}
