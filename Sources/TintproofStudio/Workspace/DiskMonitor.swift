import Observation
import Tintproof
import TintproofSystem
import TintproofThemeLog

/// Watches the draft's file and the files that it extends, and knows what is on disk.
@MainActor @Observable
final class DiskMonitor {
  /// Why the files are being read.
  enum Check {
    /// They may have changed. An error is not reported yet, but leads to a retry.
    case first
    /// They did not load at the first check. An error is reported.
    case retry
    /// The person asked for the version on disk, in place of their unsaved edits.
    case reload
  }

  /// The wait before a retry. A file may fail to load only because an editor is still writing it.
  private static let retryDelay: Duration = .milliseconds(140)

  /// The first error of the version on disk, or nil if it loads.
  private(set) var problem: Finding?
  /// The file as it was last read, or nil if it was missing.
  private var bytes: [UInt8]?
  /// The paths where the version on disk looked for its parents, while it does not load.
  @ObservationIgnored private var brokenPaths: Set<String> = []
  @ObservationIgnored private var watcher: FileWatcher?
  @ObservationIgnored private var retry: Task<Void, any Error>?
  @ObservationIgnored private var requestCheck: (@MainActor (Check) -> Void)?

  var isRunning: Bool { watcher != nil }

  /// Starts on a new draft.
  ///
  /// - Parameters:
  ///   - bytes: What its file held when it was read.
  ///   - requestCheck: Called when it is time to call ``check(_:of:with:)``.
  func start(bytes: [UInt8]?, requestCheck: @escaping @MainActor (Check) -> Void) {
    self.bytes = bytes
    self.requestCheck = requestCheck
    problem = nil
    brokenPaths = []
    watcher = FileWatcher { Task { @MainActor in requestCheck(.first) } }
  }

  func stop() {
    retry?.cancel()
    watcher = nil
  }

  func watchFiles(of draft: ThemeDraft) {
    let files = draft.loader.consultedPaths.union([draft.path].compactMap(\.self))
      .union(brokenPaths)
    // A missing parent may come back under any name, since a file can set its own id. So the
    // folders are watched too.
    watcher?.watch(problem?.code == .extends ? files.union(files.map(Path.folder)) : files)
  }

  func noteSaved(_ bytes: [UInt8]) {
    self.bytes = bytes
    problem = nil
  }

  /// Whether the disk has a newer version that the draft has not taken.
  func conflicts(with draft: ThemeDraft) -> Bool {
    bytes != nil && bytes != draft.baseline && (draft.isDirty || problem == nil)
  }

  /// Reads the files again. The version on disk is to replace the draft's text only if it loads,
  /// and if that loses no unsaved edits or the person asked for it.
  ///
  /// - Parameter loader: A loader with an empty cache.
  func check(_ check: Check, of draft: ThemeDraft, with loader: ThemeLoader) -> ThemeDraft.Reload {
    retry?.cancel()
    let (file, fileProblem) = Self.read(draft.path, with: loader)
    let canReplace = check == .reload || !draft.isDirty || file == draft.document
    let replacement = fileProblem == nil && canReplace ? file : nil
    let result = (replacement ?? draft.document).load(with: loader)
    let found = fileProblem ?? result.findings.firstError
    if found != nil, check == .first {
      scheduleRetry()
    } else {
      if let found, found != problem {
        ThemeLog.checked(draft.theme?.id, at: draft.path, findings: [found])
      }
      bytes = file?.bytes
      problem = found
      brokenPaths = found == nil ? [] : loader.consultedPaths
    }
    return ThemeDraft.Reload(file: replacement, result: result, loader: loader)
  }

  private func scheduleRetry() {
    retry = Task { [requestCheck] in
      try await Task.sleep(for: Self.retryDelay)
      try Task.checkCancellation()
      requestCheck?(.retry)
    }
  }

  private static func read(_ path: String?, with loader: ThemeLoader) -> (ThemeDocument?, Finding?)
  {
    guard let path else { return (nil, nil) }
    do {
      let file = try ThemeDocument(contentsOfFile: path)
      return (file, file.load(with: loader).findings.firstError)
    } catch {
      return (nil, Finding(error))
    }
  }
}
