import TintproofJSON

/// A place in a file.
public struct FileLocation: Hashable, Sendable, CustomStringConvertible {
  /// The file's path, as it was given.
  public package(set) var path: String
  /// The line, from 1.
  public package(set) var line: Int
  /// The column, from 1, counted in Unicode scalars.
  public package(set) var column: Int
  /// How many columns to underline.
  public package(set) var length: Int
  /// The whole line, exactly as written. It may be long, and may hold control characters.
  public package(set) var sourceLine: String

  package init(path: String, line: Int, column: Int, length: Int = 1, sourceLine: String = "") {
    self.path = path
    self.line = line
    self.column = column
    self.length = length
    self.sourceLine = sourceLine
  }

  /// The form that editors follow: `acme.json:3:38`.
  public var description: String { "\(path.withVisibleControls):\(line):\(column)" }
}

extension FileLocation {
  package init(of range: Range<Int>, in source: SourceText, path: String) {
    var lines = LineFinder(source)
    self.init(lines.position(of: range), path: path)
  }

  init(_ position: LineFinder.Position, path: String) {
    self.init(
      path: path, line: position.line, column: position.column, length: position.length,
      sourceLine: position.lineText)
  }
}
