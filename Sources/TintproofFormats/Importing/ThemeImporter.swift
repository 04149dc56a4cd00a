import Tintproof
import TintproofSystem

/// Makes a theme from a terminal's scheme, an editor's theme or design tokens.
///
/// ```swift
/// let imported = try ThemeImporter(fixes: true).importTheme(at: ["Nord.itermcolors"])
/// try imported.theme.write(toFile: "nord.json")
/// ```
public struct ThemeImporter: Sendable {
  /// A role, and the token that is to give it its colour.
  public struct Mapping: Hashable, Sendable {
    /// Such as `primary`, or `dark.primary` for one side.
    public var role: String
    /// A design token's path, or one of a terminal's colours, such as `color4`.
    public var token: String

    /// Creates a mapping.
    public init(role: String, token: String) {
      (self.role, self.token) = (role, token)
    }
  }

  /// The format to read, or `nil` to tell it from the content.
  public var format: ImportFormat?
  /// Which scheme to take from a file that has several.
  public var scheme: String?
  /// The tokens that give roles their colours, in place of those that would be matched by name.
  public var mappings: [Mapping]
  /// The colour of `primary`.
  public var brand: Color?
  /// The theme's id, or `nil` to make one from its name.
  public var id: String?
  /// Whether to make the least change with which the theme passes.
  public var fixes: Bool

  /// Creates an importer.
  public init(
    format: ImportFormat? = nil, scheme: String? = nil,
    mappings: [Mapping] = [], brand: Color? = nil, id: String? = nil,
    fixes: Bool = false
  ) {
    (self.format, self.scheme, self.mappings) = (format, scheme, mappings)
    (self.brand, self.id, self.fixes) = (brand, id, fixes)
  }

  /// Imports one file or folder, or a light file and a dark one, in either order.
  public func importTheme(at paths: [String]) throws(ImportError) -> ImportedTheme {
    try theme(from: paths.map(part(at:)))
  }

  /// Imports a file's contents, which can refer to no other file.
  ///
  /// - Parameters:
  ///   - bytes: The contents.
  ///   - name: What to call the file in messages, and the theme if it has no name of its own.
  public func importTheme(from bytes: [UInt8], name: String) throws(ImportError) -> ImportedTheme {
    try theme(from: [part(from: ImportSource(bytes: bytes, path: name, folder: nil))])
  }

  /// Imports files, or bytes that have been read already.
  package func importTheme(from inputs: [ImportInput]) throws(ImportError) -> ImportedTheme {
    try theme(
      from: inputs.map { input throws(ImportError) in
        switch input {
        case .path(let path): try part(at: path)
        case .bytes(let bytes, let name, let folder):
          try part(from: ImportSource(bytes: bytes, path: name, folder: folder))
        }
      })
  }

  /// Imports a file only if its content is in another program's format.
  package func importIfForeign(_ bytes: [UInt8], name: String, folder: String?)
    throws(ImportError) -> ImportedTheme?
  {
    let source = ImportSource(bytes: bytes, path: name, folder: folder)
    return source.format == nil ? nil : try theme(from: [part(from: source)])
  }

  private func part(at path: String) throws(ImportError) -> Part {
    guard File.kind(at: path) == .folder else { return try part(from: ImportSource(path: path)) }
    if let format, format != .tokens {
      throw ImportError("\(path) is a folder, not a file of \(format)", help: "name a file in it")
    }
    let reading = try ImportFormat.read(folder: path, options: self)
    return Part(path: path, format: .tokens, reading: reading)
  }

  private func part(from source: ImportSource) throws(ImportError) -> Part {
    guard source.bytes.count <= ImportSource.sizeLimit else {
      let cause = FileError.Cause.tooLarge(limit: ImportSource.sizeLimit)
      throw ImportError(FileError(path: source.path, cause: cause))
    }
    let wanted = format ?? source.format
    let found = ImportFormat.readers.first { $0.format == wanted }
    guard let found else { throw .unrecognized(source) }
    let reading = try found.reader.read(source, options: self)
    return Part(path: source.path, format: found.format, reading: reading)
  }
}
