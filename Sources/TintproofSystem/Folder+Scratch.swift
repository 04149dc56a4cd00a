import TintproofLibc

extension Folder {
  /// Runs `body` with a new folder that only this user can open, and then removes it.
  package static func withScratch<Value>(
    environment: ProcessEnvironment, _ body: (String) throws -> Value
  ) throws -> Value {
    let preferred = environment["TMPDIR"].flatMap(Path.canonical)
    let name = "tintproof-" + String(UInt64.random(in: 0...UInt64.max), radix: 36)
    let path = Path.join(preferred ?? "/tmp", name)
    guard mkdir(path, 0o700) == 0 else { throw FileError(lastCallOn: path) }
    defer { discard(path) }
    return try body(path)
  }

  /// Removes the files in a folder, and then the folder if that leaves it empty.
  package static func discard(_ path: String) {
    guard let names = try? names(in: path) else { return }
    for name in names { File.discard(Path.join(path, name)) }
    rmdir(path)
  }
}
