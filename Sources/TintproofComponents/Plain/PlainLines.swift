/// A ``PlainConsole`` whose reading may suspend.
@_spi(Package)
@MainActor
public struct PlainLines {
  /// Returns the next line without its ending, or `nil` at the end of the input.
  public let read: @MainActor (_ isSecret: Bool) async throws -> String?
  /// Shows text. A prompt has no line ending.
  public let write: @MainActor (String) throws -> Void

  /// The most lines in one answer. The limit stops a pipe that never ends its answer.
  static let answerLimit: Int = 10_000

  /// Creates a value from a read function and a write function.
  public init(
    read: @escaping @MainActor (_ isSecret: Bool) async throws -> String?,
    write: @escaping @MainActor (String) throws -> Void
  ) {
    self.read = read
    self.write = write
  }

  /// Writes each of `lines` with a line ending.
  public func print(_ lines: [String]) throws {
    if !lines.isEmpty { try write(lines.map { $0 + "\n" }.joined()) }
  }
}
