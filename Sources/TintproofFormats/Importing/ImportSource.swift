import Tintproof
import TintproofJSON
import TintproofSystem

/// A file to import. Its decoded text and parsed JSON are cached, because several readers use them.
final class ImportSource {
  /// The most bytes in an imported file.
  static let sizeLimit: Int = 32 << 20
  private static let totalSizeLimit: Int = 96 << 20

  /// The file's name in messages.
  let path: String
  /// The folder for resolving references to other files, or `nil` if the file came through a pipe.
  let folder: String?
  /// The bytes as they were read, for binary formats.
  let bytes: [UInt8]
  /// The JSON items of the files that stay in memory with this one, since they share one limit.
  var earlierItems: Int = 0

  /// The decoded text, with LF line endings.
  lazy var text: String = String(decoding: utf8, as: UTF8.self)
  /// The bytes of ``text``.
  lazy var utf8: [UInt8] = Self.withLineFeeds(SourceText(decoding: bytes).bytes)
  /// The file as JSON, with its problems.
  lazy var document: JSONDocument = parse()
  /// The text after any comments at its start.
  lazy var body: ConfigText = utf8[...].withoutLeadingComments

  /// The format detected from the content, if any.
  lazy var format: ImportFormat? =
    isTintproofTheme ? nil : ImportFormat.readers.first { $0.reader.recognizes(self) }?.format

  /// The file's JSON value, or `nil` if it has none or is not well formed.
  var json: JSONNode? { document.problems.isEmpty ? document.root : nil }

  init(bytes: [UInt8], path: String, folder: String?) {
    self.bytes = bytes
    self.path = path
    self.folder = folder
  }

  /// - Parameter regularOnly: Rejects pipes and devices. Set it for a path that comes from another
  ///   file.
  convenience init(path: String, regularOnly: Bool = false) throws(ImportError) {
    do {
      let bytes = try File.read(path, limit: Self.sizeLimit, regularOnly: regularOnly)
      self.init(bytes: bytes, path: path, folder: Path.folder(of: path))
    } catch {
      throw ImportError(error)
    }
  }

  /// Checks the size of the files that are in memory together.
  static func checkTotal(size: Int) throws(ImportError) {
    guard size > totalSizeLimit else { return }
    throw ImportError(
      "together, the files are larger than the limit of \(totalSizeLimit >> 20) MiB", code: .limit)
  }

  /// The path of a file that this one names, with either kind of slash. It is nil with no ``folder``.
  func path(ofNeighbor name: String) -> String? {
    folder.map { Path.join($0, String(name.map { $0 == "\\" ? "/" : $0 })) }
  }

  /// The file's JSON value. It throws the first syntax error, if there is one.
  func requireJSON() throws(ImportError) -> JSONNode {
    if let json { return json }
    guard let problem = document.problems.first else { throw ImportError("\(path) is empty") }
    throw ImportError(
      problem.message, help: problem.help, at: location(of: problem.range),
      code: problem.isLimit ? .limit : .syntax)
  }

  /// The location of a range in ``document``.
  func location(of range: Range<Int>) -> FileLocation {
    FileLocation(of: range, in: document.source, path: path)
  }

  /// The location of a range in ``utf8``.
  func location(ofText range: Range<Int>) -> FileLocation {
    FileLocation(of: range, in: SourceText(decoding: utf8), path: path)
  }

  /// Reads JSON5 if the file is named so, or holds design tokens: Style Dictionary reads `.json`
  /// files as JSON5 too. It keeps only one document at a time, to stay within the memory limit.
  private func parse() -> JSONDocument {
    func read(_ dialect: JSONDocument.Dialect) -> JSONDocument {
      JSONDocument(bytes: jsonBytes, dialect: dialect, earlierItems: earlierItems)
    }
    if path.lowercased().hasSuffix(".json5") { return read(.json5) }
    if case let json = read(.lenient), json.problems.first?.isLimit != false { return json }
    if case let json5 = read(.json5), json5.problems.isEmpty, let root = json5.root,
      FileValue(node: root, file: TokenFile(path: path, source: json5.source)).holdsTokens
    {
      return json5
    }
    return read(.lenient)
  }

  private static func withLineFeeds(_ bytes: [UInt8]) -> [UInt8] {
    let carriageReturn = UInt8(ascii: "\r")
    let lineFeed = UInt8(ascii: "\n")
    guard bytes.contains(carriageReturn) else { return bytes }
    return bytes.indices.compactMap { index in
      guard bytes[index] == carriageReturn else { return bytes[index] }
      return index + 1 < bytes.count && bytes[index + 1] == lineFeed ? nil : lineFeed
    }
  }

  private static let themeKeys: Set<String> = Set(
    ["version", "id", "name", "tones", "palette", "light", "dark", "icons", "ansi"]
      + ScaleSection.all.map { Spelling.folded($0.name) })

  /// The keys at the top of the file that no Tintproof theme has.
  var foreignKeys: [String] {
    let known = Self.themeKeys.union(["extends", "level", "appearances", "brand"])
    return (document.root?.members ?? []).map(\.key).filter {
      !$0.hasPrefix("$") && !$0.hasPrefix("x-") && !known.contains(Spelling.folded($0))
    }
  }

  /// Whether this looks like a Tintproof theme, valid or not.
  var isTintproofTheme: Bool {
    guard looksLikeJSON, let members = document.root?.members else { return false }
    // Only core roles count, since other tools also have names such as "chart1".
    let roles = Set(ColorRole.core.map { Spelling.folded($0.name) })
    // Design token files use these keys too, so "version" and "id" count only if their value is a
    // scalar.
    let hasOnlyThemeKeys = members.allSatisfy {
      $0.key.hasPrefix("$") || Self.themeKeys.contains(Spelling.folded($0.key))
    }
    return members.contains { member in
      let inner = member.value.members ?? []
      let setsRole = {
        inner.contains { $0.value.string != nil && roles.contains(Spelling.folded($0.key)) }
      }
      switch Spelling.folded(member.key) {
      case "version": return hasOnlyThemeKeys && member.value.number != nil
      case "id": return hasOnlyThemeKeys && member.value.string != nil
      case "light", "dark": return setsRole()
      // People often write "colors" by mistake. An editor's theme has that key too, but with dotted
      // names.
      case "colors": return setsRole() && !inner.contains { $0.key.contains(".") }
      case "extends", "level": return member.value.string != nil
      case "appearances": return member.value.elements != nil
      default: return false
      }
    }
  }
}
