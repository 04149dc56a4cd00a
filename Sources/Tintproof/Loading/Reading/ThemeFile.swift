import TintproofJSON

/// The text of a theme or tenants file, and what to call it in findings.
struct ThemeFile: Sendable {
  static let sizeLimit: Int = 1 << 20
  static let version: Int = 1

  let path: String
  let source: SourceText

  func location(of range: Range<Int>) -> SourceLocation {
    var lines = LineFinder(source)
    return location(at: lines.position(of: range))
  }

  func location(at position: LineFinder.Position) -> SourceLocation {
    SourceLocation(
      path: path, line: position.line, column: position.column, length: position.length,
      sourceLine: position.lineText)
  }
}
