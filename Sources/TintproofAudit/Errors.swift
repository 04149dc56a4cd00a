/// A baseline that cannot be used, or a program that cannot be run as planned.
package struct AuditError: Error, Hashable, Sendable {
  package let message: String
  package let help: String?

  init(_ message: String, help: String? = nil) {
    self.message = message
    self.help = help
  }
}

/// Terminal output that cannot be read, or that is over a limit.
package struct CaptureError: Error, Hashable, Sendable {
  /// The cause, without the name of the file or program. The caller adds that.
  package let reason: String
  package let help: String

  init(_ reason: String, help: String) {
    self.reason = reason
    self.help = help
  }
}

extension Int {
  /// A limit as a message gives it, such as `250,000`.
  var withCommas: String {
    self < 1000 ? "\(self)" : (self / 1000).withCommas + "," + "\(1000 + self % 1000)".dropFirst()
  }
}
