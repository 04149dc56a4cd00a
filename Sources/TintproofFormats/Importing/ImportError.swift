import Tintproof
import TintproofSystem

/// Why a file could not be imported.
public struct ImportError: Error, Hashable, CustomStringConvertible {
  /// The cause, its place and what to do about it.
  public let finding: Finding

  /// Whether there was nothing to read: no such file, or no permission.
  package var isUnavailable: Bool { finding.code == .file }
  /// The finding on one line.
  public var description: String { finding.description }

  init(
    _ message: String, help: String? = nil, at location: FileLocation? = nil,
    code: Finding.Code = .invalidValue
  ) {
    finding = Finding(
      severity: .error, code: code, message: message, help: help, location: location)
  }

  init(_ finding: Finding) {
    self.finding = finding
  }

  init(_ error: FileError) {
    finding = Finding(error)
  }
}
