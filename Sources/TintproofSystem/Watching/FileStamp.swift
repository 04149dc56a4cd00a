import TintproofLibc

/// File metadata that shows whether a file has changed, without reading it.
package struct FileStamp: Hashable, Sendable {
  /// When the file or its permissions last changed, in seconds since 1970.
  package let changed: Double
  private let inode: UInt64
  private let size: Int64

  /// Follows symbolic links. Returns nil if the file does not exist.
  package init?(path: String) {
    var status = stat()
    guard stat(path.systemBytes, &status) == 0 else { return nil }
    #if canImport(Darwin)
      let time = status.st_ctimespec
    #else
      let time = status.st_ctim
    #endif
    changed = Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
    inode = UInt64(status.st_ino)
    size = Int64(status.st_size)
  }
}
