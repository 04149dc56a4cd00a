import TintproofLibc

/// A descriptor that becomes readable when a file is written to.
struct WriteNotifier {
  #if os(Linux)
    /// Closing an inotify instance takes several milliseconds, so the process keeps this one.
    private static let instance: Int32 = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
  #endif

  let descriptor: Descriptor

  /// Watches until `file` is deleted and closed. It fails where the system has no such watch to give.
  init?(watching file: Descriptor) {
    #if os(Linux)
      let path = "/proc/self/fd/\(file.number)"
      guard inotify_add_watch(Self.instance, path, UInt32(IN_MODIFY)) >= 0 else { return nil }
      descriptor = Descriptor(Self.instance)
    #else
      return nil
    #endif
  }

  /// Takes the notices so far.
  func clear() {
    _ = descriptor.read()
  }
}
