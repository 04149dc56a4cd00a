import Tintproof
import TintproofSystem

/// Makes a theme from a terminal's scheme, an editor's theme or design tokens.
///
/// ```swift
/// let imported = try ThemeImporter(fixes: true).importTheme(at: ["Nord.itermcolors"])
/// try imported.theme.write(toFile: "nord.json")
/// ```
public struct ThemeImporter: Sendable {
  /// An instruction to take a role's colour from a token.
  public struct Mapping: Hashable, Sendable {
    /// The role, such as `primary`, or `dark.primary` for dark mode only.
    public var role: String
    /// A design token's path, or one of a terminal's colours, such as `color4`.
    public var token: String

    /// Creates a mapping.
    public init(role: String, token: String) {
      self.role = role
      self.token = token
    }
  }

  /// The format to read, or `nil` to detect it from the content.
  public var format: ImportFormat?
  /// Which scheme to take from a file that has several.
  public var scheme: String?
  /// Explicit tokens for roles. They override the matching by name.
  public var mappings: [Mapping]
  /// The colour of `primary`.
  public var brand: Color?
  /// The theme's id, or `nil` to make one from its name.
  public var id: String?
  /// Whether to repair the theme with the smallest change that makes it valid and clears the
  /// warnings about its roles. Its ANSI colours stay as they are, and faint ones are recorded as
  /// kept on purpose.
  public var fixes: Bool

  /// Creates an importer.
  public init(
    format: ImportFormat? = nil, scheme: String? = nil,
    mappings: [Mapping] = [], brand: Color? = nil, id: String? = nil,
    fixes: Bool = false
  ) {
    self.format = format
    self.scheme = scheme
    self.mappings = mappings
    self.brand = brand
    self.id = id
    self.fixes = fixes
  }

  /// Imports one file or folder, or a light file and a dark one, in either order.
  public func importTheme(at paths: [String]) throws(ImportError) -> ImportedTheme {
    try importTheme(from: paths.map(ImportInput.path))
  }

  /// Imports a file's contents. References to other files are not followed.
  ///
  /// - Parameters:
  ///   - bytes: The contents.
  ///   - name: The file's name in messages. It also names the theme, if the file does not.
  public func importTheme(from bytes: [UInt8], name: String) throws(ImportError) -> ImportedTheme {
    try theme(from: [file(from: ImportSource(bytes: bytes, path: name, folder: nil))])
  }

  /// Imports files, or bytes that have been read already.
  package func importTheme(from inputs: [ImportInput]) throws(ImportError) -> ImportedTheme {
    if format == nil || format == .android,
      let both = try AndroidReader.read(pair: inputs, options: self)
    {
      return try theme(from: [ImportedFile(path: "colors", format: .android, readResult: both)])
    }
    let sources = try inputs.map { input throws(ImportError) in try input.source() }
    if case let sheets = sources.compactMap(\.self), sheets.count == 2, inputs.count == 2,
      sheets.allSatisfy({ (format ?? $0.format) == .css })
    {
      return try theme(from: files(cascading: sheets[1], over: sheets[0]))
    }
    return try theme(
      from: zip(inputs, sources).map { input, source throws(ImportError) in
        if let source { try file(from: source) } else { try folder(at: input.name) }
      })
  }

  /// Imports a file only if its content is in another program's format, for a command that uses it
  /// in place of a theme. Its colours for code and charts adapt to any level, so they never fail.
  package func importIfForeign(_ bytes: [UInt8], name: String, folder: String?)
    throws(ImportError) -> ImportedTheme?
  {
    let source = ImportSource(bytes: bytes, path: name, folder: folder)
    guard source.format != nil else {
      guard let unsupported = UnsupportedFormat(of: source) else { return nil }
      throw unsupported.refusal(of: source)
    }
    var file = try file(from: source)
    let sourceColors = file.readResult.sourceColors
    file.readResult.sourceColors = [:]
    var imported = try theme(from: [file])
    for (appearance, colors) in sourceColors {
      _ = colors.write(to: &imported.theme[appearance])
      imported.theme[appearance].treatContentRolesAsInherited()
    }
    return imported
  }

  /// The second stylesheet overrides the first. If that turns the page from light to dark, or back,
  /// the first alone gives the other mode.
  private func files(cascading override: ImportSource, over base: ImportSource) throws(ImportError)
    -> [ImportedFile]
  {
    let both = try CSSReader.read(base, overrides: [override], options: self)
    guard both.theme.appearances.count == 1, let first = try? file(from: base),
      first.readResult.theme.appearances.contains(both.theme.appearances[0].opposite)
    else { return [ImportedFile(path: base.path, format: .css, readResult: both)] }
    return [first, ImportedFile(path: override.path, format: .css, readResult: both)]
  }

  private func folder(at path: String) throws(ImportError) -> ImportedFile {
    let folder = ProjectFolder(path: path)
    let format = format ?? ImportFormat(detectingIn: folder)
    let readResult = try format.read(folder, options: self)
    return ImportedFile(path: path, format: format, readResult: readResult)
  }

  private func file(from source: ImportSource) throws(ImportError) -> ImportedFile {
    guard source.bytes.count <= ImportSource.sizeLimit else {
      let cause = FileError.Cause.tooLarge(limit: ImportSource.sizeLimit)
      throw ImportError(FileError(path: source.path, cause: cause))
    }
    let wanted = format ?? source.format
    if wanted == .colorJSON || (wanted == nil && ColorJSONReader.recognizes(source)) {
      let readResult = try ColorJSONReader.read(source, options: self)
      return ImportedFile(path: source.path, format: .colorJSON, readResult: readResult)
    }
    let found = ImportFormat.readers.first { $0.format == wanted }
    guard let found else { throw .unrecognized(source) }
    let readResult = try found.reader.read(source, options: self)
    return ImportedFile(path: source.path, format: found.format, readResult: readResult)
  }

  // MARK: Making the theme

  /// One file or folder that has been read.
  private struct ImportedFile {
    let path: String
    let format: ImportFormat
    var readResult: ReadResult

    var name: String {
      let own = readResult.name.flatMap { $0.allSatisfy(\.isWhitespace) ? nil : $0 }
      return (own ?? Path.title(of: Path.absolute(path))).withVisibleControls
    }
  }

  /// Merges the files into one theme and names it. If ``fixes`` is set, it also repairs the theme.
  private func theme(from files: [ImportedFile]) throws(ImportError) -> ImportedTheme {
    guard let first = files.first, files.count <= 2 else {
      throw ImportError(
        "\(files.count) files cannot make one theme", help: "give one, or a light and a dark one")
    }
    var theme = first.readResult.theme
    var notes = first.readResult.notes
    var sourceColors = first.readResult.sourceColors
    theme.name = first.name
    if files.count == 2 {
      let appearance = try Self.appearance(of: files[1], beside: first)
      theme = Self.joining(first, files[1], as: appearance)
      sourceColors[appearance] = files[1].readResult.sourceColors[appearance]
      notes = files.flatMap { file in
        file.readResult.notes.map { "\(Path.name(of: file.path)): \($0)" }
      }
    }
    theme.id = try validID(for: theme.name)
    // The design token reader has already applied the brand and mappings, using its own token
    // names.
    if files.contains(where: { !$0.format.matchesNames }) { try applyChoices(to: &theme) }
    if fixes, let repair = repair(of: theme) {
      theme = repair.theme
      notes += repair.changes.map { "fixed \($0)" }
    }
    for appearance in theme.appearances {
      guard let colors = sourceColors[appearance] else { continue }
      let moves = colors.write(to: &theme[appearance])
      notes += colors.notes + moves.map { "moved \(appearance.rawValue).\($0)" }
    }
    if fixes { notes += Self.settleLastWarnings(of: &theme) }
    let reports = files.compactMap(\.readResult.report)
    return ImportedTheme(
      theme: theme, format: first.format,
      notes: (reports.flatMap(\.notes) + notes).map(\.withVisibleControls),
      warnings: files.flatMap(\.readResult.warnings), reports: reports)
  }

  /// Separates the diff and chart colours, which are written after the repair, and records the faint
  /// ANSI colours as the scheme's own.
  private static func settleLastWarnings(of theme: inout Theme) -> [String] {
    let changes = theme.separateContentColors()
    return changes.map { "fixed \($0)" }
      + theme.keepFaintANSIColors().map {
        "\($0); kept as in the scheme, and listed in ansi.\(ANSIColors.keepFaintKey)"
      }
  }

  /// Keeps the background, and a brand colour that was asked for, wherever that can pass.
  private func repair(of theme: Theme) -> Repair? {
    let choices: [Set<ColorRole>] =
      (brand == nil ? [] : [[.background, .primary]]) + [[.background], []]
    for kept in choices {
      if let repair = try? theme.repaired(keeping: kept, clearing: .roleWarnings) { return repair }
    }
    return nil
  }

  /// The mode that the second of two files supplies.
  private static func appearance(of second: ImportedFile, beside first: ImportedFile)
    throws(ImportError) -> Appearance
  {
    let theme = first.readResult.theme
    // A file with both light and dark supplies the mode that the other file lacks.
    let candidates = Appearance.allCases.filter {
      second.readResult.theme.appearances.contains($0) && theme.appearances.contains($0.opposite)
    }
    guard let appearance = candidates.last else {
      throw ImportError(
        "\(first.path) and \(second.path) are both \(theme.appearances[0].rawValue)",
        help: "give a light file and a dark one, or import each by itself")
    }
    return appearance
  }

  private static func joining(
    _ first: ImportedFile, _ second: ImportedFile, as appearance: Appearance
  ) -> Theme {
    var theme = first.readResult.theme
    let other = second.readResult.theme
    theme[appearance] = other[appearance]
    theme.ansi[appearance] = other.ansi[appearance]
    theme.appearances = Appearance.allCases
    theme.name = sharedName(first.name, second.name)
    return theme
  }

  /// The words that both names start with: "Gruvbox" for "Gruvbox Light" and "Gruvbox Dark".
  private static func sharedName(_ first: String, _ second: String) -> String {
    func words(_ name: String) -> [Substring] { name.split { " -_.".contains($0) } }
    let shared = zip(words(first), words(second)).prefix { $0 == $1 }.map(\.0)
    return shared.isEmpty ? first : shared.joined(separator: " ")
  }

  private func validID(for name: String) throws(ImportError) -> String {
    guard let id else {
      let words = name.prefix(60).lowercased().split { !$0.isLetter && !$0.isNumber }
      let made = words.joined(separator: "-")
      return !made.isEmpty && Theme.isValid(id: made) ? made : "imported"
    }
    guard Theme.isValid(id: id), !id.allSatisfy(\.isWhitespace) else {
      throw ImportError("the id must be \(Theme.idRule), not \(id.quotedForMessage)")
    }
    return id
  }

  /// Applies ``brand`` and ``mappings`` to a terminal or editor scheme. A mapping can name any of
  /// the scheme's 18 terminal colours.
  private func applyChoices(to theme: inout Theme) throws(ImportError) {
    let original = theme
    if let brand {
      for appearance in theme.appearances { theme[appearance][.primary] = brand }
    }
    for mapping in mappings {
      let name = mapping.role
      let token = mapping.token
      let prefix = Appearance.allCases.first { name.lowercased().hasPrefix($0.rawValue + ".") }
      if let prefix, !theme.appearances.contains(prefix) {
        throw ImportError("\(name.quotedForMessage) is for a mode that the scheme does not have")
      }
      let roleName = String(name.dropFirst(prefix.map { $0.rawValue.count + 1 } ?? 0))
      let roles = theme.roles(in: theme.appearances[0])
      guard let role = roles.first(where: { Spelling.folded($0.name) == Spelling.folded(roleName) })
      else { throw ImportError(.notFound("role", roleName, among: roles.map(\.name))) }
      for appearance in prefix.map({ [$0] }) ?? theme.appearances {
        let colors =
          [original[appearance][.background], original[appearance][.text]]
          + (original.ansi[appearance] ?? [])
        let names = SchemeSlot.all.prefix(colors.count).map(\.name)
        guard let index = Spelling.match(token, in: names).flatMap(names.firstIndex) else {
          throw ImportError(.notFound("colour", token, among: names))
        }
        theme[appearance][role] = colors[index]
      }
    }
  }
}

/// A theme that was made from another program's file.
public struct ImportedTheme: Hashable, Sendable {
  /// The theme. It may fail validation, unless ``ThemeImporter/fixes`` was set.
  public var theme: Theme
  /// The format that was read. If two files were imported, this is the format of the first.
  public var format: ImportFormat
  /// What was matched, left out or assumed, one sentence each.
  public var notes: [String]
  /// The ways in which the theme may differ from what the file's author meant.
  public var warnings: [Finding] = []
  /// What became of each file's tokens. ``notes`` starts with the same in sentences.
  package var reports: [MatchReport] = []

  /// The notes that ``reports`` do not cover.
  package var remarks: [String] { Array(notes.dropFirst(reports.flatMap(\.notes).count)) }
}

/// A file, folder or buffer to import. An import takes one or two.
package enum ImportInput {
  case path(String)
  case bytes([UInt8], name: String, folder: String?)

  package static let sizeLimit: Int = ImportSource.sizeLimit

  fileprivate var name: String {
    switch self {
    case .path(let name), .bytes(_, let name, _): name
    }
  }

  /// Reads the file. It is nil for a folder.
  fileprivate func source() throws(ImportError) -> ImportSource? {
    switch self {
    case .path(let path): File.kind(at: path) == .folder ? nil : try ImportSource(path: path)
    case .bytes(let bytes, let name, let folder):
      ImportSource(bytes: bytes, path: name, folder: folder)
    }
  }
}
