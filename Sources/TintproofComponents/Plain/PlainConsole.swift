/// Where a form that is asked line by line writes its questions and reads its answers.
@MainActor
public struct PlainConsole {
  /// Returns the next line without its ending, or `nil` at the end of the input. A secret must
  /// not show as it is typed.
  public var read: (_ isSecret: Bool) throws -> String?
  /// Shows text. A prompt has no line ending.
  public var write: (String) throws -> Void

  /// Creates a console from the two things that it does.
  public init(
    read: @escaping (_ isSecret: Bool) throws -> String?,
    write: @escaping (String) throws -> Void
  ) {
    (self.read, self.write) = (read, write)
  }
}
