import TintproofLibc

/// Operations on files.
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

  /// The kind of file at `path`, following links, or nil if there is none.
  package static func kind(at path: String) -> Kind? {
    var status = stat()
    return !path.utf8.contains(0) && stat(path.systemBytes, &status) == 0
      ? Kind(mode: status.st_mode) : nil
  }

  /// Whether anything is at `path`, even a link that leads nowhere.
  package static func hasEntry(at path: String) -> Bool { kind(at: path) != nil || isLink(path) }

  package static func isLink(_ path: String) -> Bool {
    var status = stat()
    return lstat(path.systemBytes, &status) == 0 && status.st_mode & S_IFMT == S_IFLNK
  }

  /// Reads a whole file of at most `limit` bytes.
  ///
  /// - Parameter regularOnly: Rejects pipes and devices without blocking on them. Set it for any
  ///   path that the user did not type. Leave it off for those they did, so that `<(command)`
  ///   works.
  package static func read(
    _ path: String, limit: Int, regularOnly: Bool = false
  ) throws(FileError) -> [UInt8] {
    try checkName(path)
    let descriptor = open(
      path.systemBytes, O_RDONLY | O_CLOEXEC | O_NOCTTY | (regularOnly ? O_NONBLOCK : 0))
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
    guard rename(path.systemBytes, destination.systemBytes) == 0 else {
      throw FileError(lastCallOn: path)
    }
  }

  /// Removes a file, ignoring any error.
  package static func discard(_ path: String) {
    if !path.utf8.contains(0) { unlink(path.systemBytes) }
  }

  /// Rejects a path that contains a zero byte. C would end the path there, and open another file.
  static func checkName(_ path: String) throws(FileError) {
    guard path.containsByte(where: { $0 == 0 }) else { return }
    throw FileError(path: path, cause: .system(EINVAL))
  }

  // MARK: Writing

  /// Writes a file atomically: after a crash or a full disk, or during the write, a reader sees
  /// either the old contents or the new. It follows symbolic links and keeps an existing file's
  /// permissions.
  ///
  /// - Parameters:
  ///   - replacing: When false, an existing file is an error (``FileError/isAlreadyThere``).
  ///   - durably: When false, it does not wait for the disk, so a power cut may lose the file.
  ///   - privately: When true, only its owner can read a new file.
  package static func write(
    _ bytes: some Sequence<UInt8>, to path: String, replacing: Bool = true, durably: Bool = true,
    privately: Bool = false
  ) throws(FileError) {
    try checkName(path)
    var status = stat()
    let exists = stat(path.systemBytes, &status) == 0
    if exists, Kind(mode: status.st_mode) != .regular {
      return try writeInPlace(Array(bytes), to: path)
    }
    if exists, !replacing { throw FileError(path: path, cause: .system(EEXIST)) }
    // Check the permission first, because `rename` would replace a read-only file.
    if exists, access(path.systemBytes, W_OK) != 0 { throw FileError(lastCallOn: path) }

    let target = try followingLinks(path)
    let temporary = Path.join(
      Path.folder(of: target), ".tintproof-\(String(UInt64.random(in: 0...UInt64.max), radix: 36))")
    let mode: mode_t = exists || privately ? 0o600 : 0o666
    let descriptor = open(temporary.systemBytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)
    guard descriptor >= 0 else { throw FileError(lastCallOn: path) }
    defer {
      close(descriptor)
      unlink(temporary.systemBytes)
    }
    try Stream(descriptor: descriptor, name: path).writeAll(Array(bytes))
    if exists {
      // Ignore failures: only a privileged process can keep another user as the owner, and some
      // file systems have no modes.
      _ = fchown(descriptor, status.st_uid, status.st_gid)
      _ = fchmod(descriptor, status.st_mode & 0o7777)
    }
    guard !durably || fsync(descriptor) == 0, publish(temporary, as: target, replacing: replacing)
    else {
      throw FileError(lastCallOn: path)
    }
    if durably { synchronize(folder: Path.folder(of: target)) }
  }

  private static func publish(_ temporary: String, as target: String, replacing: Bool) -> Bool {
    if !replacing {
      // Unlike `rename`, `link` fails if another program has just created the file.
      if link(temporary.systemBytes, target.systemBytes) == 0 { return true }
      if errno == EEXIST { return false }
    }
    return rename(temporary.systemBytes, target.systemBytes) == 0
  }

  /// For `/dev/stdout` and pipes, which must not be replaced.
  private static func writeInPlace(_ bytes: [UInt8], to path: String) throws(FileError) {
    let descriptor = open(path.systemBytes, O_WRONLY | O_CLOEXEC | O_NOCTTY)
    guard descriptor >= 0 else { throw FileError(lastCallOn: path) }
    defer { close(descriptor) }
    try Stream(descriptor: descriptor, name: path).writeAll(bytes)
  }

  /// The most symbolic links to follow before assuming a loop. Linux uses the same limit.
  static let linkLimit: Int = 40

  /// The target of a symbolic link, or nil if `path` is not a link.
  static func target(ofLink path: String) -> String? {
    var buffer = [CChar](repeating: 0, count: Int(PATH_MAX) + 1)
    let count = readlink(path.systemBytes, &buffer, Int(PATH_MAX))
    guard count > 0 else { return nil }
    return String(systemBytes: buffer)
  }

  /// Unlike `realpath`, this also follows a link whose target does not exist yet.
  private static func followingLinks(_ path: String) throws(FileError) -> String {
    var current = path
    for _ in 0..<linkLimit {
      guard let next = target(ofLink: current) else { return current }
      current = Path.join(Path.folder(of: current), next)
    }
    throw FileError(path: path, cause: .system(ELOOP))
  }

  /// Flushes a folder so that a rename in it survives a power cut, if the file system supports
  /// that.
  private static func synchronize(folder: String) {
    let descriptor = open(folder.systemBytes, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { return }
    fsync(descriptor)
    close(descriptor)
  }
}
