import Dispatch
import TintproofLibc

#if os(Linux)
  /// The kernel's reports on some entries of folders: see inotify(7). Use it on one queue.
  final class FolderEvents {
    private static let mask: UInt32 = UInt32(
      IN_MODIFY | IN_ATTRIB | IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO
        | IN_DELETE_SELF | IN_MOVE_SELF)

    private let descriptor: Int32
    private let source: any DispatchSourceRead
    /// The names that matter, by watch descriptor.
    private var names: [Int32: Set<String?>] = [:]

    /// - Parameter onReport: Called on `queue` while there is something for ``drain()``.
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

    /// Replaces what is watched, and returns whether all of it could be.
    func watch(_ entries: Set<FolderEntry>) -> Bool {
      let old = names.keys
      names = [:]
      for entry in entries {
        names[inotify_add_watch(descriptor, entry.folder, Self.mask), default: []].insert(
          entry.name)
      }
      for watch in old where names[watch] == nil { inotify_rm_watch(descriptor, watch) }
      return names.removeValue(forKey: -1) == nil
    }

    /// Reads a batch of reports, and returns whether any concerns a watched entry.
    func drain() -> Bool {
      withUnsafeTemporaryAllocation(byteCount: 16_384, alignment: 8) { buffer in
        let count = read(descriptor, buffer.baseAddress, buffer.count)
        var (offset, matters) = (0, false)
        while offset < count {
          let event = buffer.loadUnaligned(fromByteOffset: offset, as: inotify_event.self)
          let start = offset + MemoryLayout<inotify_event>.size
          offset = start + Int(event.len)
          let name = String(decoding: buffer[start..<offset].prefix { $0 != 0 }, as: UTF8.self)
          if event.mask & UInt32(IN_Q_OVERFLOW) != 0 { matters = true }
          guard let wanted = names[event.wd] else { continue }
          // A report with no name is about the folder itself.
          if name.isEmpty || wanted.contains(name) || wanted.contains(nil) { matters = true }
        }
        return matters
      }
    }
  }
#else
  /// Other systems are polled.
  final class FolderEvents {
    init?(queue: DispatchQueue, onReport: @escaping @Sendable () -> Void) { nil }
    func watch(_ entries: Set<FolderEntry>) -> Bool { false }
    func drain() -> Bool { false }
  }
#endif
