import TintproofLibc

/// A claim on a file that lasts while this value does. The system ends it if the process is killed.
package final class FileLock: Sendable {
  private let descriptor: Int32

  /// Makes the file if it is missing. Fails at once if another has the claim.
  package init?(path: String) {
    let descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { return nil }
    // Where the file system has no locks, going on without one is better than doing nothing.
    guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK else {
      close(descriptor)
      return nil
    }
    self.descriptor = descriptor
  }

  deinit {
    // A child that is between fork and exec shares the descriptor, so closing is not enough.
    flock(descriptor, LOCK_UN)
    close(descriptor)
  }
}
