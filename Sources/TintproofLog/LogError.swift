import TintproofSystem

/// A log that could not be written or read.
public struct LogError: Error, Hashable, Sendable, CustomStringConvertible {
  /// The file or socket.
  public let path: String
  /// The cause in words, without the path.
  public let reason: String

  init(path: String, reason: String) {
    self.path = path
    self.reason = reason
  }

  init(_ error: FileError) {
    self.init(path: error.path, reason: error.reason)
  }

  /// - Parameter code: A value of `errno`.
  init(path: String, code: Int32) {
    self.init(FileError(path: path, cause: .system(code)))
  }

  /// The path and the reason.
  public var description: String { "\(path): \(reason)" }
}
