import Tintproof
import TintproofSystem

/// Makes a theme from a terminal's scheme, an editor's theme or design tokens.
///
/// ```swift
/// let imported = try ThemeImporter(fixes: true).importTheme(at: ["Nord.itermcolors"])
/// try imported.theme.write(toFile: "nord.json")
/// ```
public struct ThemeImporter: Sendable {
  /// The format to read, or `nil` to tell it from the content.
  public var format: ImportFormat?
  /// Which scheme to take from a file that has several.
  public var scheme: String?
  /// The tokens that give roles their colours. A role is `primary`, or `dark.primary` for one side.
  public var mappings: [(role: String, token: String)]
  /// The colour of `primary`.
  public var brand: Color?
  /// The theme's id, or `nil` to make one from its name.
  public var id: String?
  /// Whether to make the least change with which the theme passes.
  public var fixes: Bool

  /// Creates an importer.
  public init(
    format: ImportFormat? = nil, scheme: String? = nil,
    mappings: [(role: String, token: String)] = [], brand: Color? = nil, id: String? = nil,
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
    let found = ImportFormat.readers.first { candidate in
      format.map { $0 == candidate.format } ?? candidate.reader.recognizes(source)
    }
    guard let found else {
      throw ImportError("\(source.path) is in no format that can be imported")
    }
    let reading = try found.reader.read(source, options: self)
    return Part(path: source.path, format: found.format, reading: reading)
  }
}
