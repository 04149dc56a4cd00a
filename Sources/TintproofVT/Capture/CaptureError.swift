/// A capture that cannot be read.
package struct CaptureError: Error, Hashable, Sendable {
  /// The cause, without the file's name.
  package let reason: String
  package let help: String

  init(_ reason: String, help: String) {
    self.reason = reason
    self.help = help
  }
}
