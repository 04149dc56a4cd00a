import TintproofLibc

/// Folders, by path.
package enum Folder {
  /// The names in a folder, in the order of their bytes, without `.` and `..`.
  package static func names(in path: String) throws(FileError) -> [String] {
    try names(in: path) { _, _ in true }
  }

  /// Like ``names(in:)``, without folders and links to them.
  package static func fileNames(in path: String) throws(FileError) -> [String] {
    try names(in: path) { name, type in
      type == DT_REG || File.kind(at: Path.join(path, name)) != .folder
    }
  }

  private static func names(in path: String, where isWanted: (String, _ type: UInt8) -> Bool)
    throws(FileError) -> [String]
  {
    try File.checkName(path)
    guard let folder = opendir(path) else { throw FileError(lastCallOn: path) }
    defer { closedir(folder) }
    let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
    // As C strings, names sort several times as fast.
    var names: [UnsafeMutablePointer<CChar>] = []
    defer { for name in names { free(name) } }
    while let entry = readdir(folder) {
      // An entry is only as long as its name, so the whole of `d_name` must not be copied.
      let start = (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self)
      let name = String(cString: start)
      guard name != ".", name != "..", isWanted(name, entry.pointee.d_type) else { continue }
      guard let copy = strdup(start) else { throw FileError(lastCallOn: path) }
      names.append(copy)
    }
    return names.sorted { strcmp($0, $1) < 0 }.map { String(cString: $0) }
  }

  /// Makes a folder and any that are missing above it.
  package static func create(_ path: String) throws(FileError) {
    guard File.kind(at: path) != .folder else { return }
    try File.checkName(path)
    let parent = Path.folder(of: path)
    if parent != path, File.kind(at: parent) == nil { try create(parent) }
    guard mkdir(path, 0o777) != 0 else { return }
    let error = FileError(lastCallOn: path)
    guard File.kind(at: path) == .folder else {
      throw error.isAlreadyThere ? FileError(path: path, cause: .system(ENOTDIR)) : error
    }
  }

  /// Runs `body` while other programs that ask for the same folder wait, for a read-change-write.
  /// After 20 seconds, or where locks are not supported, it goes ahead rather than hang. The holder
  /// may be waiting for `fsync`, which takes seconds on a busy disk.
  package static func withLock<Value, Failure>(
    on path: String, _ body: () throws(Failure) -> Value
  ) throws(Failure) -> Value {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_DIRECTORY)
    guard descriptor >= 0 else { return try body() }
    defer { close(descriptor) }
    for _ in 0..<10_000 {
      guard flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK else { break }
      usleep(2_000)
    }
    return try body()
  }
}
