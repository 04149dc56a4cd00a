import Tintproof
import TintproofJSON

/// A theme file that is being edited: its text, the theme that it loads to, and its undo history.
struct ThemeDraft {
  enum HistoryDirection {
    case back, forward
  }

  /// The result of loading the draft again, after its files have changed.
  struct Reload {
    /// The version on disk, if it is to replace the draft's text.
    let file: ThemeDocument?
    let result: LoadResult
    let loader: ThemeLoader
  }

  private(set) var document: ThemeDocument
  /// The last version that loaded, or nil if none has.
  private(set) var theme: Theme?
  private(set) var findings: [Finding] = []
  /// The text as it was last read or saved, or nil for a new theme.
  private(set) var baseline: [UInt8]?
  /// Caches the last good version of each extended file, so that an edit reads no file.
  private(set) var loader: ThemeLoader
  private var history: UndoHistory = UndoHistory()
  private var lookup: @Sendable ([String]) -> JSONValue? = { _ in nil }

  init(_ document: ThemeDocument, baseline: [UInt8]?, loader: ThemeLoader) {
    self.document = document
    self.baseline = baseline
    self.loader = loader
    load(document)
  }

  var path: String? { document.isFile ? document.path : nil }
  var isDirty: Bool { document.bytes != baseline }
  var canUndo: Bool { history.canUndo }
  var canRedo: Bool { history.canRedo }

  /// The record of the unsaved work, or nil if there is none.
  var recovery: Recovery? {
    guard isDirty, let theme else { return nil }
    return Recovery(document, theme: theme, baseline: baseline)
  }

  func value(at keys: [String]) -> JSONValue? {
    lookup(keys)
  }

  // MARK: Editing

  mutating func set(_ value: JSONValue?, at keys: [String], continuing: Bool) throws(WorkspaceError)
  {
    var edited = document
    try edited.write(value, at: keys)
    try commit(edited, continuing: continuing ? keys : nil)
  }

  mutating func endEdit() {
    history.endStep()
  }

  /// Returns how many roles changed.
  mutating func repair() throws(WorkspaceError) -> Int {
    guard let theme else { throw .nothingOpen }
    var edited = document
    let repair: Repair
    do {
      repair = try theme.repaired()
      try edited.apply(repair, with: loader)
    } catch {
      throw (error as? JSONProblem).map(WorkspaceError.init) ?? WorkspaceError(.invalid, "\(error)")
    }
    try commit(edited)
    return repair.changes.count
  }

  /// Undoes or redoes one step, if there is one.
  ///
  /// - Parameter adapt: Fits the restored text to the draft's file, which may have moved since.
  mutating func step(_ direction: HistoryDirection, adapt: (ThemeDocument) -> ThemeDocument) {
    let restored = direction == .back ? history.undo(from: document) : history.redo(from: document)
    if let restored { load(adapt(restored)) }
  }

  // MARK: Following the file

  /// - Parameter loader: A new loader if the file is at a new path, and otherwise nil.
  mutating func markSaved(as file: ThemeDocument, loader: ThemeLoader?) {
    baseline = file.bytes
    self.loader = loader ?? self.loader
    history.endStep()
    load(file)
  }

  /// Applies a reload if it loaded, and returns whether the text, theme or palette changed.
  mutating func apply(_ reload: Reload) -> Bool {
    guard let loaded = reload.result.theme else { return false }
    loader = reload.loader
    baseline = reload.file?.bytes ?? baseline
    let next = reload.file ?? document
    if next != document {
      history.record(from: document, to: next, continuing: nil)
    } else if loaded == theme,
      loaded.paletteColors.elementsEqual(theme?.paletteColors ?? [], by: ==)
    {
      return false
    }
    load(next, result: reload.result)
    return true
  }

  /// Makes `edited` the text, as an undo step. It is rejected if it does not load, or if the loader
  /// would ignore the new value.
  private mutating func commit(_ edited: ThemeDocument, continuing keys: [String]? = nil)
    throws(WorkspaceError)
  {
    guard edited != document else { return }
    let result = edited.load(with: loader)
    guard result.theme != nil else { throw WorkspaceError(loading: result.findings) }
    let ignored = result.findings.filter(\.isIgnoredValue)
    if let fault = ignored.first, ignored.count > findings.count(where: \.isIgnoredValue) {
      throw WorkspaceError(.invalid, fault.message)
    }
    history.record(from: document, to: edited, continuing: keys)
    load(edited, result: result)
  }

  /// Makes `next` the text. If it does not load, the last good theme stays.
  private mutating func load(_ next: ThemeDocument, result: LoadResult? = nil) {
    let result = result ?? next.load(with: loader)
    document = next
    lookup = next.lookup()
    theme = result.theme ?? theme
    findings = result.theme.map { ThemeValidator().validate($0).findings } ?? result.findings
    // A copy of a built-in theme sets nothing until it is edited, and that needs no warning.
    if !next.isFile { findings.removeAll { $0.code == .emptyTheme } }
  }
}

extension Finding {
  /// Whether a file that loads has a value that was not used, as a mistyped `brand` is.
  fileprivate var isIgnoredValue: Bool { [.invalidColor, .invalidValue, .alias].contains(code) }
}

/// The documents before and after the present one.
private struct UndoHistory {
  /// The most steps that are kept. Each is a whole file, usually a few kilobytes.
  private static let limit: Int = 1000

  private var past: [ThemeDocument] = []
  private var future: [ThemeDocument] = []
  /// The keys of the edit that is still in progress.
  private var openKeys: [String]?

  var canUndo: Bool { !past.isEmpty }
  var canRedo: Bool { !future.isEmpty }

  /// Records a change. Consecutive changes with the same `keys` are one step.
  mutating func record(from old: ThemeDocument, to new: ThemeDocument, continuing keys: [String]?) {
    if keys == nil || keys != openKeys { past = past.suffix(Self.limit - 1) + [old] }
    future = []
    openKeys = keys
    // Drop the step if a drag has come back to its starting value.
    if past.last == new {
      past.removeLast()
      endStep()
    }
  }

  mutating func endStep() {
    openKeys = nil
  }

  mutating func undo(from present: ThemeDocument) -> ThemeDocument? {
    endStep()
    guard let step = past.popLast() else { return nil }
    future.append(present)
    return step
  }

  mutating func redo(from present: ThemeDocument) -> ThemeDocument? {
    guard let step = future.popLast() else { return nil }
    past.append(present)
    return step
  }
}
