import Tintproof
import TintproofJSON
import TintproofSystem

/// A file for any tool, with tags where a theme's colours go.
///
/// ```swift
/// let template = try ExportTemplate("match = {{ warningText | on selection }}")
/// print(try template.filled(with: .forest).text)
/// ```
public struct ExportTemplate: Sendable {
  /// The result of ``ExportTemplate/filled(with:appearance:)``: the text to save, and any warnings.
  public struct Output: Hashable, Sendable {
    /// The contents of the file.
    public let text: String
    /// One for each tag that asked for a readable colour where the backgrounds allow none, or one
    /// for a template that has no tags.
    public let warnings: [Finding]
  }

  /// In bytes.
  package static let sizeLimit: Int = 1 << 20

  private let source: TemplateSource
  private let nodes: [TemplateNode]

  /// Parses the text of a template. Its line endings become line feeds.
  public init(_ text: String) throws(TemplateError) {
    try self.init(bytes: Array(text.utf8), path: "template")
  }

  /// Reads and parses a file of at most 1 MiB.
  public init(contentsOf path: String) throws(TemplateError) {
    let bytes: [UInt8]
    do {
      bytes = try File.read(path, limit: Self.sizeLimit)
    } catch {
      throw TemplateError(finding: Finding(error))
    }
    try self.init(bytes: bytes, path: path)
  }

  package init(bytes: [UInt8], path: String) throws(TemplateError) {
    source = TemplateSource(
      utf8: ImportSource(bytes: bytes, path: path, folder: nil).utf8, path: path)
    nodes = try TemplateParser.nodes(of: source)
  }

  /// Replaces the tags with a theme's values.
  ///
  /// - Parameters:
  ///   - theme: The theme.
  ///   - appearance: The only mode to write. If nil, `modes` has all of the theme's, and a role
  ///     outside such a loop is the dark one.
  /// - Returns: The text, and any warnings.
  /// - Throws: An error for an unknown name, or for a filter that was given the wrong kind of value.
  public func filled(with theme: Theme, appearance: Appearance? = nil) throws(TemplateError)
    -> Output
  {
    var renderer = TemplateRenderer(source: source, theme: theme.limited(to: appearance))
    try renderer.render(nodes)
    return Output(text: renderer.output.string, warnings: renderer.warnings + missingTags)
  }

  /// A template for another engine, with tags such as `${primary}`, would pass through unchanged.
  private var missingTags: [Finding] {
    guard source.utf8[...].after("{{") == nil else { return [] }
    return [
      Finding(
        severity: .warning, code: .syntax,
        message: "the template has no tags, so nothing was filled",
        help: "write a tag where each colour goes, such as {{ primary }}",
        location: source.location(of: source.utf8.prefix(1)))
    ]
  }
}

/// Why an ``ExportTemplate`` cannot be read or filled. Print it to show the line and the fix.
public struct TemplateError: Error, Hashable, CustomStringConvertible {
  /// The cause, its line and how to fix it.
  public let finding: Finding

  /// The finding on one line.
  public var description: String { finding.description }
}

/// The text of a template, which gives each mistake its location.
struct TemplateSource: Sendable {
  let utf8: [UInt8]
  let path: String

  func location(of text: ConfigText) -> FileLocation {
    FileLocation(of: text.indices, in: SourceText(decoding: utf8), path: path)
  }

  func error(
    _ message: String, help: String? = nil, at text: ConfigText, code: Finding.Code = .syntax
  )
    -> TemplateError
  {
    TemplateError(
      finding: Finding(
        severity: .error, code: code, message: message, help: help, location: location(of: text)))
  }
}
