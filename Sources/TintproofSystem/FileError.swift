import TintproofLibc

/// A file that could not be read or written.
package struct FileError: Error, Hashable, Sendable, CustomStringConvertible {
  package enum Cause: Hashable, Sendable {
    /// A value of `errno`.
    case system(Int32)
    case tooLarge(limit: Int)
    /// The path is a pipe, device or socket, but a regular file is required.
    case notRegular
  }

  package let path: String
  package let cause: Cause

  package init(path: String, cause: Cause) {
    self.path = path
    self.cause = cause
  }

  /// Creates an error from the current value of `errno`.
  init(lastCallOn path: String) {
    self.init(path: path, cause: .system(errno))
  }

  package var isMissing: Bool { cause == .system(ENOENT) || cause == .system(ENOTDIR) }
  package var isAlreadyThere: Bool { cause == .system(EEXIST) }

  /// The cause in words, without the path.
  package var reason: String {
    switch cause {
    case .system(EISDIR): return "it is a folder"
    case .system(let code):
      let words = String(cString: strerror(code))
      return words.prefix(1).lowercased() + words.dropFirst()
    case .tooLarge(let limit):
      let size = limit.isMultiple(of: 1 << 20) ? "\(limit >> 20) MiB" : "\(limit) bytes"
      return "it is larger than the limit of \(size)"
    case .notRegular: return "it is a pipe or a device, not an ordinary file"
    }
  }

  package var description: String { "\(path): \(reason)" }
}
