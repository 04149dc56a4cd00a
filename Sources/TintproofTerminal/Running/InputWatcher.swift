import Dispatch
import TintproofLibc

/// Wakes the event loop whenever a file has something to read, for as long as it is kept.
///
/// A dispatch source would pass each key from its own thread to another. Here one thread waits, and
/// then runs the main queue's work itself where the system allows, as Linux does.
final class InputWatcher {
  /// Closing this ends the wait.
  private let stopper: Descriptor

  /// Fails if no more files can be opened.
  init?(_ descriptors: [Descriptor], wake: @escaping @MainActor () -> Void) {
    guard let (stopped, stopper) = Descriptor.pipe() else { return nil }
    self.stopper = stopper
    // The thread may outlive the caller's descriptors, so it has its own.
    let watched = [stopped] + descriptors.compactMap { Descriptor(copying: $0.number) }
    DispatchQueue(label: "tintproof.input").async {
      var requests = watched.map { pollfd(fd: $0.number, events: Int16(POLLIN), revents: 0) }
      while poll(&requests, nfds_t(requests.count), -1) >= 0 || errno == EINTR {
        guard requests[0].revents == 0 else { break }
        DispatchQueue.main.sync { MainActor.assumeIsolated(wake) }
      }
      for descriptor in watched { close(descriptor.number) }
    }
  }

  deinit { close(stopper.number) }
}
