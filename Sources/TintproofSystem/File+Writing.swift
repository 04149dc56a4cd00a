import TintproofLibc

extension File {
  /// Writes a file so that a reader, a crash or a full disk finds the old contents or the new,
  /// never a part. It follows symbolic links and keeps an existing file's permissions.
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
    let exists = stat(path, &status) == 0
    if exists, Kind(mode: status.st_mode) != .regular {
      return try writeInPlace(Array(bytes), to: path)
    }
    if exists, !replacing { throw FileError(path: path, cause: .system(EEXIST)) }
    // Renaming would get round a file's being read-only.
    if exists, access(path, W_OK) != 0 { throw FileError(lastCallOn: path) }

    let target = try followingLinks(path)
    let draft = Path.join(
      Path.folder(of: target), ".tintproof-\(String(UInt64.random(in: 0...UInt64.max), radix: 36))")
    let mode: mode_t = exists || privately ? 0o600 : 0o666
    let descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)
    guard descriptor >= 0 else { throw FileError(lastCallOn: path) }
    defer {
      close(descriptor)
      unlink(draft)
    }
    try Stream(descriptor: descriptor, name: path).writeAll(Array(bytes))
    if exists {
      // Only a privileged process may keep another's ownership, and some file systems have no modes.
      _ = fchown(descriptor, status.st_uid, status.st_gid)
      _ = fchmod(descriptor, status.st_mode & 0o7777)
    }
    guard !durably || fsync(descriptor) == 0, publish(draft, as: target, replacing: replacing)
    else {
      throw FileError(lastCallOn: path)
    }
    if durably { synchronize(folder: Path.folder(of: target)) }
  }

  private static func publish(_ draft: String, as target: String, replacing: Bool) -> Bool {
    if !replacing {
      // Unlike `rename`, `link` fails if another program made the file meanwhile.
      if link(draft, target) == 0 { return true }
      if errno == EEXIST { return false }
    }
    return rename(draft, target) == 0
  }

  /// For `/dev/stdout` and pipes, which must not be replaced.
  private static func writeInPlace(_ bytes: [UInt8], to path: String) throws(FileError) {
    let descriptor = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY)
    guard descriptor >= 0 else { throw FileError(lastCallOn: path) }
    defer { close(descriptor) }
    try Stream(descriptor: descriptor, name: path).writeAll(bytes)
  }

  /// How many links are followed before a loop is assumed, as in Linux.
  static let linkLimit: Int = 40

  /// What a symbolic link holds; nil for anything else.
  static func target(ofLink path: String) -> String? {
    var buffer = [CChar](repeating: 0, count: Int(PATH_MAX))
    let count = readlink(path, &buffer, Int(PATH_MAX))
    guard count > 0 else { return nil }
    return String(decoding: buffer[..<count].map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
  }

  /// Unlike `realpath`, this also follows a link whose target does not exist yet.
  private static func followingLinks(_ path: String) throws(FileError) -> String {
    var place = path
    for _ in 0..<linkLimit {
      guard let next = target(ofLink: place) else { return place }
      place = Path.join(Path.folder(of: place), next)
    }
    throw FileError(path: path, cause: .system(ELOOP))
  }

  /// Makes the new name survive a power cut, where the file system allows it.
  private static func synchronize(folder: String) {
    let descriptor = open(folder, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { return }
    fsync(descriptor)
    close(descriptor)
  }
}
