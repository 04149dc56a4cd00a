import Synchronization
import Tintproof
import TintproofSystem

/// Finds where a theme gets colours that `validate` does not see: the terminal, or the ignored keys
/// of a file that it extends. It can be used from many threads.
final class UnseenSources: Sendable {
  private let loader: ThemeLoader
  /// The canonical paths that the command checks by themselves.
  private let named: Set<String>
  /// By the parent's path, because thousands of themes may share one.
  private let known: Mutex<[String: [Finding]]> = Mutex([:])

  init(loader: ThemeLoader, besides names: [String]) {
    self.loader = loader
    named = Set(names.compactMap(Path.canonical))
  }

  func findings(for theme: Theme) -> [Finding] {
    guard !theme.followsTerminal else {
      let finding = Finding(
        severity: .warning, code: .unchecked,
        message:
          "\"terminal\" takes its colours from a terminal, so those of standard were checked",
        help: "validate the file that holds the terminal's colour scheme")
      return [finding]
    }
    return theme.ancestorPaths.flatMap { path in
      if let findings = known.withLock({ $0[path] }) { return findings }
      let findings = ignoredKeys(ofParentAt: path)
      known.withLock { $0[path] = findings }
      return findings
    }
  }

  private func ignoredKeys(ofParentAt path: String) -> [Finding] {
    guard !isChecked(path) else { return [] }
    let ignored = loader.load(.file(path)).findings.filter { $0.code == .unknownKey }
    guard let first = ignored.first else { return [] }
    let rest = ignored.count > 1 ? ", and \(ignored.count - 1) more" : ""
    let finding = Finding(
      severity: .warning, code: .unchecked,
      message: "the extended theme \(path) was not read in full; \(first.message)\(rest)",
      help: "name that file on the command line too, to see each key", location: first.location)
    return [finding]
  }

  private func isChecked(_ path: String) -> Bool {
    let isListed = ThemeLoader.isListed(name: Path.name(of: path))
    return (isListed ? [path, Path.folder(of: path)] : [path]).compactMap(Path.canonical)
      .contains(where: named.contains)
  }
}
