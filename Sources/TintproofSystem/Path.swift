import TintproofLibc

/// Paths as text. Only those that say so look at the disk.
package enum Path {
  private static let separator: UInt8 = UInt8(ascii: "/")

  /// `path` as seen from `folder`. An absolute path stays as it is.
  package static func join(_ folder: String, _ path: String) -> String {
    if path.utf8.first == separator || folder.isEmpty || folder == "." { return path }
    return folder.utf8.last == separator ? folder + path : folder + "/" + path
  }

  /// All but the last part: `a/b.json` gives `a`, and `b.json` gives `.`.
  package static func folder(of path: String) -> String {
    let bytes = withoutFinalSeparators(path)
    guard let last = bytes.lastIndex(of: separator) else { return "." }
    return last == bytes.startIndex ? "/" : String(decoding: bytes[..<last], as: UTF8.self)
  }

  /// The last part: `a/b.json` gives `b.json`.
  package static func name(of path: String) -> String {
    let bytes = withoutFinalSeparators(path)
    let start = bytes.lastIndex(of: separator).map(bytes.index(after:)) ?? bytes.startIndex
    return String(decoding: bytes[start...], as: UTF8.self)
  }

  /// The last part without its extension: `a/b.json` gives `b`.
  package static func stem(of path: String) -> String {
    let name = name(of: path)
    guard let dot = name.utf8.lastIndex(of: UInt8(ascii: ".")), dot != name.startIndex else {
      return name
    }
    return String(decoding: name.utf8[..<dot], as: UTF8.self)
  }

  /// Whether this is an open file's number, as `<(command)` gives. Such a path says nothing of what
  /// the file is called or where it is from.
  package static func isDescriptor(_ path: String) -> Bool {
    path.utf8.starts(with: "/dev/fd/".utf8) || path.utf8.starts(with: "/proc/self/fd/".utf8)
  }

  /// What to call the contents of a file that gives itself no name.
  package static func title(of path: String) -> String {
    isDescriptor(path) ? "untitled" : stem(of: path)
  }

  /// The absolute path with every link followed, or nil if nothing is there.
  package static func canonical(_ path: String) -> String? {
    guard let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  /// `path` as seen from the root, with its links left in place. It asks for the working folder.
  package static func absolute(_ path: String) -> String {
    join(canonical(".") ?? ".", path)
  }

  /// The way from `folder` to `path`. Both must be canonical.
  package static func relative(_ path: String, from folder: String) -> String {
    let (target, start) = (parts(of: path), parts(of: folder))
    let shared = zip(target, start).prefix { $0 == $1 }.count
    let steps = start[shared...].map { _ in ".." } + target[shared...]
    return (steps.first == ".." ? "" : "./") + steps.joined(separator: "/")
  }

  static func parts(of path: String) -> [String] {
    path.utf8.split(separator: separator).map { String(decoding: $0, as: UTF8.self) }
  }

  private static func withoutFinalSeparators(_ path: String) -> Substring.UTF8View {
    var bytes = path[...].utf8
    while bytes.count > 1, bytes.last == separator { bytes = bytes.dropLast() }
    return bytes
  }
}
