import Observation
import Tintproof
import TintproofJSON
import TintproofSystem
import TintproofThemeLog

/// The theme that is being edited: its file, its history, and how it stands to the disk.
///
/// Each change is previewed in the store at once, and unsaved work is kept for recovery.
@MainActor @Observable
package final class Workspace {
  /// The last version that loaded; nil until something is opened.
  package private(set) var theme: Theme?
  package private(set) var document: ThemeDocument?
  /// The validator's errors and warnings.
  package private(set) var findings: [Finding] = []
  /// The first error of a broken save on disk; nil once it is mended.
  package internal(set) var diskProblem: Finding?
  /// The unsaved work of an earlier run. Left unanswered, it is offered again at the next start.
  package internal(set) var recoverable: Recovery?

  /// The text as it was last read or saved; nil for a new theme.
  var baseline: [UInt8]?
  /// The file as it was last seen, if it was there.
  var diskBytes: [UInt8]?
  var history: History = History()
  private var lookup: @Sendable ([String]) -> JSONValue? = { _ in nil }

  let store: ThemeStore
  let folders: [String]
  let environment: ProcessEnvironment
  let journal: RecoveryJournal
  /// Remembers the last good version of each extended file, so that an edit reads none.
  @ObservationIgnored var loader: ThemeLoader = ThemeLoader()
  /// Set from opening until closing.
  @ObservationIgnored var watcher: FileWatcher?
  /// Where the version on disk looked for its parents, while it does not load.
  @ObservationIgnored var brokenPaths: Set<String> = []
  /// The second look at a file that seemed broken.
  @ObservationIgnored var secondLook: Task<Void, any Error>?

  /// - Parameter folders: Where the ids in `extends` are looked up.
  package init(store: ThemeStore, folders: [String], environment: ProcessEnvironment) {
    self.store = store
    self.folders = folders
    self.environment = environment
    journal = RecoveryJournal(environment: environment)
    recoverable = journal.claimAbandoned()
  }

  /// Nil for a theme that has no file yet.
  package var path: String? { document.flatMap { $0.isFile ? $0.path : nil } }

  /// Whether there is work that closing would lose.
  package var isDirty: Bool { document?.bytes != baseline }

  /// The palette, with inherited entries.
  package var palette: [(name: String, color: Color, isWritten: Bool)] {
    (theme?.paletteColors ?? []).map { ($0, $1, written(at: ["palette", $0]) != nil) }
  }

  /// What the document itself writes at a key path.
  package func written(at keys: [String]) -> JSONValue? {
    lookup(keys)
  }

  /// Makes `document` the present one. If it does not load, the last good theme stays.
  func show(_ document: ThemeDocument, loaded result: LoadResult? = nil) {
    let result = result ?? document.load(with: loader)
    self.document = document
    lookup = document.lookup()
    findings = result.theme.map { ThemeValidator().validate($0).findings } ?? result.findings
    // A copy of a built-in theme sets nothing until it is edited.
    if !document.isFile { findings.removeAll { $0.code == .emptyTheme } }
    if let loaded = result.theme {
      theme = loaded
      store.preview(loaded)
    }
    watcher?.watch(watchedPaths)
    keepForRecovery()
  }

  /// Starts afresh on a document. Unsaved work that it displaces is offered at the next start.
  func begin(_ document: ThemeDocument, baseline: [UInt8]?) {
    close(discardingChanges: false)
    (theme, diskProblem, brokenPaths, history) = (nil, nil, [], History())
    (self.baseline, diskBytes) = (baseline, baseline)
    loader = freshLoader(for: document)
    watcher = FileWatcher { [weak self] in
      Task { @MainActor in self?.lookAtDisk() }
    }
    show(document)
    ThemeLog.checked(theme?.id, at: path, findings: findings)
  }

  /// Stops watching. Unsaved work is kept for the next start, unless it is discarded.
  package func close(discardingChanges: Bool) {
    secondLook?.cancel()
    watcher = nil
    if discardingChanges { journal.record(nil) }
    journal.finish()
  }

  /// A loader that has yet to read any file.
  func freshLoader(for document: ThemeDocument) -> ThemeLoader {
    var registry = store.registry
    if document.isFile { registry.removeThemes(loadedFrom: document.path) }
    return ThemeLoader(registry: registry, folders: folders)
  }
}
