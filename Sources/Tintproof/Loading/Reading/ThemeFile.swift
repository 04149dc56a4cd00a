import TintproofJSON

/// The text of a theme or tenants file, and what to call it in findings.
struct ThemeFile: Sendable {
  static let sizeLimit: Int = 1 << 20
  static let version: Int = 1

  let path: String
  let source: SourceText

  func location(of range: Range<Int>) -> FileLocation {
    FileLocation(of: range, in: source, path: path)
  }

}
