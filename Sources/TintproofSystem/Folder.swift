import TintproofLibc

/// Operations on folders.
package enum Folder {
  /// The names in a folder, sorted by their bytes, without `.` and `..`.
  package static func names(in path: String) throws(FileError) -> [String] {
    try names(in: path) { _, _ in true }
  }

  /// Like ``names(in:)``, without the regular files for which `isExcluded` is true.
  package static func names(in path: String, excludingFiles isExcluded: (String) -> Bool)
    throws(FileError) -> [String]
  {
    try names(in: path) { name, type in type != DT_REG || !isExcluded(name) }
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
    guard let folder = opendir(path.systemBytes) else { throw FileError(lastCallOn: path) }
    defer { closedir(folder) }
    let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
    // Keep the names as C strings, which sort several times as fast as `String`.
    var names: [UnsafeMutablePointer<CChar>] = []
    defer { for name in names { free(name) } }
    while let entry = readdir(folder) {
      // Read `d_name` through a pointer. The entry is only as long as its name, so copying the
      // whole field would read past its end.
      let start = (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self)
      let name = String(systemBytes: start)
      guard name != ".", name != "..", isWanted(name, entry.pointee.d_type) else { continue }
      guard let copy = strdup(start) else { throw FileError(lastCallOn: path) }
      names.append(copy)
    }
    return names.sorted { strcmp($0, $1) < 0 }.map { String(systemBytes: $0) }
  }

  /// Creates a folder and any missing parent folders.
  package static func create(_ path: String) throws(FileError) {
    guard File.kind(at: path) != .folder else { return }
    try File.checkName(path)
    let parent = Path.folder(of: path)
    if parent != path, File.kind(at: parent) == nil { try create(parent) }
    guard mkdir(path.systemBytes, 0o777) != 0 else { return }
    let error = FileError(lastCallOn: path)
    guard File.kind(at: path) == .folder else {
      throw error.isAlreadyThere ? FileError(path: path, cause: .system(ENOTDIR)) : error
    }
  }

  /// Runs `body` with an exclusive lock on a folder, for a read-modify-write.
  ///
  /// After 20 seconds, or if locks are not supported, it runs without the lock so that it cannot
  /// hang. The timeout is long because the lock's holder may be in `fsync`, which takes seconds on
  /// a busy disk.
  package static func withLock<Value, Failure>(
    on path: String, _ body: () throws(Failure) -> Value
  ) throws(Failure) -> Value {
    let descriptor = open(path.systemBytes, O_RDONLY | O_CLOEXEC | O_DIRECTORY)
    guard descriptor >= 0 else { return try body() }
    defer { close(descriptor) }
    for _ in 0..<10_000 {
      guard flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK else { break }
      usleep(2_000)
    }
    return try body()
  }

  /// Runs `body` with a temporary folder that only this user can open, and then removes the folder.
  package static func withScratch<Value>(
    environment: ProcessEnvironment, _ body: (String) throws -> Value
  ) throws -> Value {
    let preferred = environment["TMPDIR"].flatMap(Path.canonical)
    let name = "tintproof-" + String(UInt64.random(in: 0...UInt64.max), radix: 36)
    let path = Path.join(preferred ?? "/tmp", name)
    guard mkdir(path.systemBytes, 0o700) == 0 else { throw FileError(lastCallOn: path) }
    defer { discard(path) }
    return try body(path)
  }

  /// Removes the files in a folder, and then the folder if that leaves it empty.
  package static func discard(_ path: String) {
    guard let names = try? names(in: path) else { return }
    for name in names { File.discard(Path.join(path, name)) }
    rmdir(path.systemBytes)
  }
}
