import TintproofLibc

/// An exclusive lock on a file, held until this object is released or the process ends.
package final class FileLock: Sendable {
  private let descriptor: Int32

  /// Creates the file if it is missing. Throws without waiting if it is already locked.
  package init(locking path: String) throws(FileError) {
    let descriptor = open(path.systemBytes, O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw FileError(lastCallOn: path) }
    // If the file system does not support locks, continue without one.
    guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK else {
      close(descriptor)
      throw FileError(path: path, cause: .system(EWOULDBLOCK))
    }
    self.descriptor = descriptor
  }

  deinit {
    // Unlock explicitly. Closing is not enough while a child process that is between fork and exec
    // shares the descriptor.
    flock(descriptor, LOCK_UN)
    close(descriptor)
  }
}
