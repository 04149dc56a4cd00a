import Dispatch

/// Tells when files may have changed, however they were saved, for as long as it is kept.
///
/// A path need not exist, and may go through links. A folder stands for the names in it.
package final class FileWatcher: @unchecked Sendable {
  /// A save is several calls, which should give one report.
  private static let settling: DispatchTimeInterval = .milliseconds(20)
  private static let pollingInterval: DispatchTimeInterval = .milliseconds(60)

  /// Guards every variable below.
  private let queue: DispatchQueue = DispatchQueue(label: "tintproof.watcher")
  private let onChange: @Sendable () -> Void
  private var paths: Set<String> = []
  private var events: FolderEvents?
  private var timer: (any DispatchSourceTimer)?
  private var stamps: [FileStamp?] = []
  private var isReportDue: Bool = false

  /// - Parameters:
  ///   - polls: Asks the disk at intervals, as is done anyway where the system cannot report.
  ///   - onChange: Called on another thread.
  package init(polls: Bool = false, onChange: @escaping @Sendable () -> Void) {
    self.onChange = onChange
    guard !polls else { return }
    events = FolderEvents(queue: queue) { [weak self] in
      if let self, events?.drain() == true { reportSoon() }
    }
  }

  deinit { timer?.cancel() }

  /// Replaces what is watched. A different set is reported once, since one of its files may have
  /// changed between being read and being watched.
  package func watch(_ paths: Set<String>) {
    queue.async { [self] in
      guard paths != self.paths else { return }
      self.paths = paths
      reportSoon()
    }
  }

  private func reportSoon() {
    guard !isReportDue else { return }
    isReportDue = true
    queue.asyncAfter(deadline: .now() + Self.settling) { [weak self] in
      guard let self else { return }
      isReportDue = false
      // The change may have been to a link or a folder on the way.
      arm()
      onChange()
    }
  }

  private func arm() {
    timer?.cancel()
    timer = nil
    if events?.watch(Set(paths.flatMap(FolderEntry.deciding))) == true || paths.isEmpty { return }
    stamps = paths.map(FileStamp.init)
    timer = DispatchSource.makeTimerSource(queue: queue)
    timer?.schedule(deadline: .now() + Self.pollingInterval, repeating: Self.pollingInterval)
    timer?.setEventHandler { [weak self] in
      if let self, paths.map(FileStamp.init) != stamps { reportSoon() }
    }
    timer?.activate()
  }
}
