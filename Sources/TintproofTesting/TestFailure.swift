/// A failed check. A test that does not catch it fails with this text.
public struct TestFailure: Error, CustomStringConvertible {
  /// What went wrong, and what to do.
  public let description: String

  init(_ description: String) {
    self.description = description
  }
}
