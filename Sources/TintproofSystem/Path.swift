import TintproofLibc

/// Operations on path strings. They do not access the disk unless their comment says so.
package enum Path {
  private static let separator: UInt8 = UInt8(ascii: "/")

  /// Resolves `path` against `folder`. An absolute path is returned unchanged.
  package static func join(_ folder: String, _ path: String) -> String {
    if path.utf8.first == separator || folder.isEmpty || folder == "." { return path }
    return folder.utf8.last == separator ? folder + path : folder + "/" + path
  }

  /// The parent folder: `a/b.json` gives `a`, and `b.json` gives `.`.
  package static func folder(of path: String) -> String {
    withoutFinalSeparators(path) { bytes in
      guard let last = bytes.lastIndex(of: separator) else { return "." }
      return last == 0 ? "/" : String(decoding: bytes[..<last], as: UTF8.self)
    }
  }

  /// The last component: `a/b.json` gives `b.json`.
  package static func name(of path: String) -> String {
    withoutFinalSeparators(path) { bytes in
      let start = bytes.lastIndex(of: separator).map { $0 + 1 } ?? 0
      return String(decoding: bytes[start...], as: UTF8.self)
    }
  }

  /// The last component without its extension: `a/b.json` gives `b`.
  package static func stem(of path: String) -> String {
    let name = name(of: path)
    guard let dot = name.utf8.lastIndex(of: UInt8(ascii: ".")), dot != name.startIndex else {
      return name
    }
    return String(decoding: name.utf8[..<dot], as: UTF8.self)
  }

  /// Whether the path names a file descriptor, as `<(command)` produces. Such a path does not give
  /// the file's real name or folder.
  package static func isDescriptor(_ path: String) -> Bool {
    path.utf8.starts(with: "/dev/fd/".utf8) || path.utf8.starts(with: "/proc/self/fd/".utf8)
  }

  /// A default title for the contents of a file, made from its name.
  package static func title(of path: String) -> String {
    isDescriptor(path) ? "untitled" : stem(of: path)
  }

  /// The absolute path with symbolic links resolved on disk, or nil if the file does not exist.
  package static func canonical(_ path: String) -> String? {
    guard let resolved = realpath(path.systemBytes, nil) else { return nil }
    defer { free(resolved) }
    return String(systemBytes: resolved)
  }

  /// Resolves `path` against the working folder, without resolving the symbolic links in `path`.
  package static func absolute(_ path: String) -> String {
    join(canonical(".") ?? ".", path)
  }

  /// The relative path from `folder` to `path`. Both must be canonical.
  package static func relative(_ path: String, from folder: String) -> String {
    let target = parts(of: path)
    let start = parts(of: folder)
    let shared = zip(target, start).prefix { $0 == $1 }.count
    let steps = start[shared...].map { _ in ".." } + target[shared...]
    return (steps.first == ".." ? "" : "./") + steps.joined(separator: "/")
  }

  static func parts(of path: String) -> [String] {
    path.utf8.split(separator: separator).map { String(decoding: $0, as: UTF8.self) }
  }

  private static func withoutFinalSeparators(
    _ path: String, _ part: (Slice<UnsafeBufferPointer<UInt8>>) -> String
  ) -> String {
    var path = path
    return path.withUTF8 { whole in
      var bytes = whole[...]
      while bytes.count > 1, bytes.last == separator { bytes.removeLast() }
      return part(bytes)
    }
  }
}
