/// A place in a file.
public struct SourceLocation: Hashable, Sendable, CustomStringConvertible {
  /// The file's path, as it was given.
  public var path: String
  /// The line, from 1.
  public var line: Int
  /// The column, from 1, counted in Unicode scalars.
  public var column: Int
  /// How many columns to underline.
  public var length: Int
  /// The whole line, exactly as written. It may be long, and may hold control characters.
  public var sourceLine: String

  /// Creates a location from its parts.
  public init(path: String, line: Int, column: Int, length: Int = 1, sourceLine: String = "") {
    self.path = path
    self.line = line
    self.column = column
    self.length = length
    self.sourceLine = sourceLine
  }

  /// The form that editors follow: `acme.json:3:38`.
  public var description: String { "\(path.withVisibleControls):\(line):\(column)" }
}
