import TintproofLibc

/// Files, by path.
package enum File {
  package enum Kind: Sendable {
    case regular
    case folder
    /// A pipe, device or socket.
    case special

    init(mode: mode_t) {
      self = mode & S_IFMT == S_IFREG ? .regular : mode & S_IFMT == S_IFDIR ? .folder : .special
    }
  }

  /// What is at `path`, following links, or nil if nothing can be found there.
  package static func kind(at path: String) -> Kind? {
    var status = stat()
    return !path.utf8.contains(0) && stat(path, &status) == 0 ? Kind(mode: status.st_mode) : nil
  }

  package static func isLink(_ path: String) -> Bool {
    var status = stat()
    return lstat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFLNK
  }

  /// Reads a whole file of at most `limit` bytes.
  ///
  /// - Parameter regularOnly: Refuses pipes and devices without waiting on them. Set it for any
  ///   path that the person did not type; leave it off so that `<(command)` works.
  package static func read(
    _ path: String, limit: Int, regularOnly: Bool = false
  ) throws(FileError) -> [UInt8] {
    try checkName(path)
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | (regularOnly ? O_NONBLOCK : 0))
    guard descriptor >= 0 else { throw FileError(lastCallOn: path) }
    defer { close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) == 0 else { throw FileError(lastCallOn: path) }
    switch Kind(mode: status.st_mode) {
    case .folder:
      throw FileError(path: path, cause: .system(EISDIR))
    case .special where regularOnly:
      throw FileError(path: path, cause: .notRegular)
    case .regular where status.st_size > limit:
      throw FileError(path: path, cause: .tooLarge(limit: limit))
    default:
      return try Stream(descriptor: descriptor, name: path)
        .readToEnd(limit: limit, expecting: Int(status.st_size))
    }
  }

  /// Renames a file, replacing whatever is at `destination`.
  package static func move(_ path: String, to destination: String) throws(FileError) {
    guard rename(path, destination) == 0 else { throw FileError(lastCallOn: path) }
  }

  /// Removes a file, if it is there and can be removed.
  package static func discard(_ path: String) {
    if !path.utf8.contains(0) { unlink(path) }
  }

  /// C would cut a path at its first zero byte, and so open another file.
  static func checkName(_ path: String) throws(FileError) {
    if path.utf8.contains(0) { throw FileError(path: path, cause: .system(EINVAL)) }
  }
}
