import Dispatch
import TintproofLibc

/// Reports when files may have changed, whether they were written in place or replaced. It stops
/// when it is released.
///
/// A path need not exist, and may go through symbolic links. For a folder, every entry is watched.
package final class FileWatcher: @unchecked Sendable {
  /// Saving a file takes several system calls. This delay merges them into one report.
  private static let debounceDelay: DispatchTimeInterval = .milliseconds(20)
  private static let pollingInterval: DispatchTimeInterval = .milliseconds(60)

  /// Protects all the mutable state below.
  private let queue: DispatchQueue = DispatchQueue(label: "tintproof.watcher")
  private let onChange: @Sendable () -> Void
  private var paths: Set<String> = []
  private var events: FolderEvents?
  private var timer: (any DispatchSourceTimer)?
  private var stamps: [FileStamp?] = []
  private var isReportDue: Bool = false

  /// - Parameters:
  ///   - polls: Forces polling, which is otherwise used only if the system has no file events.
  ///   - onChange: Called on another thread.
  package init(polls: Bool = false, onChange: @escaping @Sendable () -> Void) {
    self.onChange = onChange
    guard !polls else { return }
    events = FolderEvents(queue: queue) { [weak self] in
      if let self, events?.drain() == true { reportSoon() }
    }
  }

  deinit { timer?.cancel() }

  /// Replaces the watched paths. If the set is different, `onChange` is called once, because a file
  /// may have changed between being read and being watched.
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
    queue.asyncAfter(deadline: .now() + Self.debounceDelay) { [weak self] in
      guard let self else { return }
      isReportDue = false
      // Set up the watches again, because a link or a parent folder may have changed.
      updateWatches()
      onChange()
    }
  }

  private func updateWatches() {
    timer?.cancel()
    timer = nil
    if events?.watch(Set(paths.flatMap(FolderEntry.affecting))) == true || paths.isEmpty { return }
    stamps = paths.map(FileStamp.init)
    timer = DispatchSource.makeTimerSource(queue: queue)
    timer?.schedule(deadline: .now() + Self.pollingInterval, repeating: Self.pollingInterval)
    timer?.setEventHandler { [weak self] in
      if let self, paths.map(FileStamp.init) != stamps { reportSoon() }
    }
    timer?.activate()
  }
}

/// A name in a folder. Names are watched instead of files, because editors save by replacing a
/// file.
private struct FolderEntry: Hashable {
  let folder: String
  /// Nil matches every name in the folder.
  let name: String?

  /// The entries that affect what `path` resolves to: its last component, each symbolic link along
  /// it, and the first component that is missing.
  static func affecting(_ path: String) -> Set<FolderEntry> {
    var entries: Set<FolderEntry> = []
    var folder = "/"
    var rest = Path.parts(of: Path.absolute(path))[...]
    var linksLeft = File.linkLimit
    while let name = rest.popFirst() {
      let entry = FolderEntry(folder: folder, name: name)
      let entryPath = Path.join(folder, name)
      if linksLeft > 0, let target = File.target(ofLink: entryPath) {
        linksLeft -= 1
        entries.insert(entry)
        rest = Path.parts(of: Path.join(folder, target))[...] + rest
        folder = "/"
      } else if File.kind(at: entryPath) == .folder {
        folder = entryPath
      } else {
        return entries.union([entry])
      }
    }
    return entries.union([FolderEntry(folder: folder, name: nil)])
  }
}

#if os(Linux)
  /// Receives inotify(7) events for a set of folder entries. Use it from one queue only.
  private final class FolderEvents {
    private static let mask: UInt32 = UInt32(
      IN_MODIFY | IN_ATTRIB | IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO
        | IN_DELETE_SELF | IN_MOVE_SELF)

    private let descriptor: Int32
    private let source: any DispatchSourceRead
    /// The watched names, by watch descriptor.
    private var names: [Int32: Set<String?>] = [:]

    /// - Parameter onReport: Called on `queue` while events are waiting for ``drain()``.
    init?(queue: DispatchQueue, onReport: @escaping @Sendable () -> Void) {
      let descriptor = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
      guard descriptor >= 0 else { return nil }
      self.descriptor = descriptor
      source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue)
      source.setEventHandler(handler: onReport)
      source.setCancelHandler { close(descriptor) }
      source.activate()
    }

    deinit { source.cancel() }

    /// Replaces the watched entries, and returns whether every watch was added.
    func watch(_ entries: Set<FolderEntry>) -> Bool {
      let old = names.keys
      names = [:]
      for entry in entries {
        let watch = inotify_add_watch(descriptor, entry.folder.systemBytes, Self.mask)
        names[watch, default: []].insert(entry.name)
      }
      for watch in old where names[watch] == nil { inotify_rm_watch(descriptor, watch) }
      return names.removeValue(forKey: -1) == nil
    }

    /// Reads a batch of events, and returns whether any is for a watched entry.
    func drain() -> Bool {
      withUnsafeTemporaryAllocation(byteCount: 16_384, alignment: 8) { buffer in
        let count = read(descriptor, buffer.baseAddress, buffer.count)
        var offset = 0
        var isRelevant = false
        while offset < count {
          let event = buffer.loadUnaligned(fromByteOffset: offset, as: inotify_event.self)
          let start = offset + MemoryLayout<inotify_event>.size
          offset = start + Int(event.len)
          let name = String(
            systemBytes: buffer[start..<offset].map { CChar(truncatingIfNeeded: $0) } + [0])
          if event.mask & UInt32(IN_Q_OVERFLOW) != 0 { isRelevant = true }
          guard let wanted = names[event.wd] else { continue }
          // An event with no name is for the folder itself.
          if name.isEmpty || wanted.contains(name) || wanted.contains(nil) { isRelevant = true }
        }
        return isRelevant
      }
    }
  }
#else
  /// Never available on other systems, so ``FileWatcher`` polls there.
  private final class FolderEvents {
    init?(queue: DispatchQueue, onReport: @escaping @Sendable () -> Void) { nil }
    func watch(_ entries: Set<FolderEntry>) -> Bool { false }
    func drain() -> Bool { false }
  }
#endif
