import Tintproof
import TintproofAudit
import TintproofSystem
import TintproofViews

/// Why an audit could not be completed.
struct UnfinishedAudit: Error {
  let reason: CommandError
  /// The program's last screen. It is printed, but never logged, as it may show a secret.
  let screen: Frame?
}

/// What a capture or a program showed.
struct AuditInput {
  enum Source {
    case standardInput
    case file(String)
    case command([String])
  }

  /// The key, or the step of a script, that led to a screen.
  struct Key: CustomStringConvertible {
    /// Counted from 1. It tells apart the presses of one key.
    let screen: Int
    let name: String

    var description: String { "\(name.quotedForMessage) (screen \(screen))" }
  }

  let source: Source
  let tally: TextTally
  let screens: [SettledScreen]
  /// What went wrong with the capture or the run as a whole.
  var gaps: [AuditGap]
  /// Why the audit could not be completed, if it could not.
  var failure: UnfinishedAudit?

  /// The file, `stdin`, or the command.
  var name: String {
    switch source {
    case .standardInput: "stdin"
    case .file(let path): path
    case .command(let words): words.joined(separator: " ")
    }
  }

  var isCommand: Bool { if case .command = source { true } else { false } }

  /// The file that a code review should annotate.
  func file(in repository: Repository) -> String? {
    switch source {
    case .standardInput: nil
    case .file(let path): Path.isDescriptor(path) ? nil : path
    case .command(let words): repository.file(for: words)
    }
  }

  /// The key that led to the screen at this index.
  func key(beforeScreen index: Int) -> Key? {
    screens[index].cause.map { Key(screen: index + 1, name: $0) }
  }

  /// The key that led to the screen on which `place` first appeared.
  func key(before place: AuditPlace) -> Key? {
    guard let entry = place.entry else { return nil }
    return screens.firstIndex { $0.newEntries.contains(entry) }.flatMap(key(beforeScreen:))
  }
}
