import Observation
import Tintproof
import TintproofJSON
import TintproofSystem
import TintproofThemeLog

/// Holds the draft, which is the theme that is being edited, and is the only way to change it.
///
/// After each change it shows the draft on the page, watches the draft's files, and records any
/// unsaved work for recovery.
@MainActor @Observable
package final class Workspace {
  /// The unsaved work of an earlier run. It is offered at each start until restored or discarded.
  package private(set) var recoverable: Recovery?
  /// Whether the draft's unsaved changes are in a recovery file.
  package private(set) var recoveryState: RecoveryState = .nothingUnsaved
  /// The last version of each draft that was replaced by another, so that it can be picked again.
  private(set) var earlierDrafts: [Theme] = []
  let preview: DraftPreview
  let searchPath: ThemeSearchPath

  /// Nil until something is opened.
  private var draft: ThemeDraft?
  private let store: ThemeStore
  private let saver: DraftSaver
  private let disk: DiskMonitor = DiskMonitor()
  private let journal: RecoveryJournal

  /// - Parameter folders: Where the ids in `extends` are looked up.
  package init(store: ThemeStore, folders: [String], environment: ProcessEnvironment) {
    self.store = store
    preview = DraftPreview(store: store)
    searchPath = ThemeSearchPath(store: store, folders: folders)
    saver = DraftSaver(searchPath: searchPath, environment: environment)
    journal = RecoveryJournal(environment: environment)
    recoverable = journal.claimAbandoned()
  }

  // MARK: Reading

  /// The last version of the draft that loaded.
  package var theme: Theme? { draft?.theme }
  package var document: ThemeDocument? { draft?.document }
  /// Nil for a theme that has no file yet.
  package var path: String? { draft?.path }
  /// The validator's errors and warnings.
  package var findings: [Finding] { draft?.findings ?? [] }
  /// Whether there are unsaved changes.
  package var isDirty: Bool { draft?.isDirty ?? false }
  package var canUndo: Bool { draft?.canUndo ?? false }
  package var canRedo: Bool { draft?.canRedo ?? false }
  /// The first error of the version on disk, or nil if that version loads.
  package var diskProblem: Finding? { disk.problem }
  /// Whether the file changed while there were unsaved edits, so that neither replaced the other.
  package var hasChangedOnDisk: Bool { draft.map(disk.conflicts) ?? false }

  /// The palette, with inherited entries.
  package var palette: [(name: String, color: Color, isWritten: Bool)] {
    (theme?.paletteColors ?? []).map { ($0, $1, written(at: ["palette", $0]) != nil) }
  }

  /// The value that the document itself has at a key path, without inherited ones.
  package func written(at keys: [String]) -> JSONValue? {
    draft?.value(at: keys)
  }

  // MARK: Opening and closing

  /// Opens a document. A file is watched, with all that it extends.
  package func open(_ document: ThemeDocument, isFile: Bool) {
    var document = document
    document.isFile = isFile
    begin(makeDraft(of: document, baseline: document.bytes))
  }

  /// Opens the theme that the page shows, unless that is already the draft.
  package func editCurrentTheme() {
    guard !preview.mode.showsDraft else { return }
    let current = store.baseTheme
    if let file = current.document {
      open(file, isFile: true)
      checkDisk()
      if theme != nil { return }
    }
    open(.editableCopy(of: current), isFile: false)
  }

  /// Opens an unsaved copy of the theme that the page shows.
  package func duplicateCurrentTheme(id: String, discardingChanges: Bool = false)
    throws(WorkspaceError)
  {
    try beginUnsaved(.duplicate(of: store.baseTheme, id: id), discardingChanges: discardingChanges)
  }

  /// Opens an unsaved theme made from a brand.
  package func startTheme(id: String, brand: Brand, discardingChanges: Bool = false)
    throws(WorkspaceError)
  {
    try beginUnsaved(.brandTheme(id: id, brand: brand), discardingChanges: discardingChanges)
  }

  /// Stops watching. Unsaved work is kept for the next start, unless it is discarded.
  package func close(discardingChanges: Bool) {
    disk.stop()
    if discardingChanges { recoveryState = journal.record(nil) }
    journal.finish()
  }

  private func makeDraft(of document: ThemeDocument, baseline: [UInt8]?) -> ThemeDraft {
    ThemeDraft(document, baseline: baseline, loader: searchPath.loader(for: document))
  }

  private func beginUnsaved(_ document: ThemeDocument, discardingChanges: Bool)
    throws(WorkspaceError)
  {
    let unsaved = makeDraft(of: document, baseline: nil)
    guard unsaved.theme != nil else { throw WorkspaceError(loading: unsaved.findings) }
    begin(unsaved, discardingChanges: discardingChanges)
  }

  private func begin(_ next: ThemeDraft, discardingChanges: Bool = false, isRecovered: Bool = false)
  {
    close(discardingChanges: discardingChanges)
    if isRecovered { journal.adoptClaimed() }
    if let theme { earlierDrafts = earlierDrafts.filter { $0.id != theme.id } + [theme] }
    disk.start(bytes: next.baseline) { [weak self] in self?.checkDisk($0) }
    publish(next)
    ThemeLog.checked(theme?.id, at: path, findings: findings)
  }

  // MARK: Editing

  /// Writes a value, or with nil removes the key.
  ///
  /// - Parameter continuing: Joins this edit and the next edits of the same keys into one undo
  ///   step, until ``endEdit()``.
  /// - Throws: If the file would no longer load. Nothing changes then.
  package func set(_ value: JSONValue?, at keys: [String], continuing: Bool = false)
    throws(WorkspaceError)
  {
    guard var edited = draft else { throw .nothingOpen }
    try edited.set(value, at: keys, continuing: continuing)
    update(to: edited)
  }

  /// Ends the undo step of a drag or of typing.
  package func endEdit() {
    draft?.endEdit()
  }

  /// Makes the smallest change that passes, as one undo step, and returns how many roles changed.
  @discardableResult
  package func repair() throws(WorkspaceError) -> Int {
    guard var edited = draft else { throw .nothingOpen }
    let count = try edited.repair()
    update(to: edited)
    return count
  }

  package func undo() { stepThroughHistory(.back) }

  package func redo() { stepThroughHistory(.forward) }

  private func stepThroughHistory(_ direction: ThemeDraft.HistoryDirection) {
    guard let present = draft else { return }
    var edited = present
    edited.step(direction) { saver.adapt($0, toFileOf: present) }
    update(to: edited)
  }

  /// Stores the draft. An edit that changed no text leaves the page on the theme that it shows.
  private func update(to edited: ThemeDraft) {
    if edited.document == document { draft = edited } else { publish(edited) }
  }

  private func publish(_ changed: ThemeDraft) {
    draft = changed
    showDraft()
    disk.watchFiles(of: changed)
    recoveryState = journal.record(changed.recovery)
  }

  // MARK: Saving and reloading

  /// Saves to a path as a person typed it, or with nil to ``path``.
  ///
  /// - Parameter overwriting: Saves even if the file holds a version that the draft was not read
  ///   from. That version is first copied to a backup file.
  /// - Returns: The path of the backup, if one was made.
  @discardableResult
  package func save(to typed: String? = nil, overwriting: Bool = false) throws(WorkspaceError)
    -> String?
  {
    guard var saved = draft else { throw .nothingOpen }
    let (file, backup) = try saver.save(saved, to: typed, overwriting: overwriting)
    saved.markSaved(as: file, loader: file.path == path ? nil : searchPath.loader(for: file))
    disk.noteSaved(file.bytes)
    ThemeLog.saved(to: file.path)
    publish(saved)
    checkDisk()
    return backup
  }

  /// Writes an export to a path as a person typed it. The draft's own file is never replaced.
  func export(_ text: String, to typed: String, replacing: Bool) throws(WorkspaceError) {
    try saver.export(text, to: typed, replacing: replacing, protecting: path)
  }

  /// Replaces the draft with the version on disk, as one undo step, if that version loads.
  package func reloadFromDisk() {
    checkDisk(.reload)
  }

  /// Takes in the changes to the draft's file and to the files that it extends.
  private func checkDisk(_ check: DiskMonitor.Check = .first) {
    guard var current = draft, disk.isRunning else { return }
    let reload = disk.check(check, of: current, with: searchPath.loader(for: current.document))
    if current.apply(reload) {
      publish(current)
      ThemeLog.checked(theme?.id, at: path, findings: findings)
    } else {
      // Nothing is new, so the page stays as it is: the person may be looking at another theme.
      draft = current
      disk.watchFiles(of: current)
      if !current.isDirty { recoveryState = journal.record(nil) }
    }
  }

  // MARK: Recovery

  /// Whether an earlier run left unsaved work on the file at `path`.
  package static func keepsWork(on path: String, environment: ProcessEnvironment) -> Bool {
    RecoveryJournal(environment: environment).claimAbandoned { recovery in
      recovery.path.map { Path.isSameFile($0, path) } ?? false
    } != nil
  }

  /// Opens ``recoverable``. If its file has changed since, saving will say so.
  package func recover() {
    guard let recovery = recoverable else { return }
    let restored = makeDraft(of: recovery.document, baseline: recovery.baseline)
    if restored.theme != nil {
      begin(restored, isRecovered: true)
      checkDisk()
    } else {
      begin(makeDraft(of: recovery.standaloneDocument, baseline: nil), isRecovered: true)
    }
    recoverable = nil
  }

  /// Deletes ``recoverable``.
  package func discardRecovery() {
    recoverable = nil
    journal.discardClaimed()
  }

  // MARK: Showing

  /// Puts the draft on the page, in place of any other theme.
  func showDraft() {
    if let theme { preview.show(theme) }
  }
}
