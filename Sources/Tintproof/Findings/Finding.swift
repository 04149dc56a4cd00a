import TintproofJSON
import TintproofSystem

/// An error or a warning about a theme.
public struct Finding: Hashable, Sendable, CustomStringConvertible {
  /// Whether a finding rejects a theme.
  public enum Severity: String, Hashable, Sendable, CaseIterable {
    /// The theme is rejected.
    case error
    /// The theme is accepted, but may not be what its author meant.
    case warning
  }

  /// Whether this rejects the theme.
  public package(set) var severity: Severity
  /// The kind of finding, for scripts.
  public package(set) var code: Code
  /// What is wrong, on one line.
  public package(set) var message: String
  /// What to do about it.
  public package(set) var help: String?
  /// Where it was written, for a theme that came from a file.
  public package(set) var location: FileLocation?
  /// The mode of the theme that it concerns.
  public package(set) var appearance: Appearance?
  /// The role in front, for a finding about colours.
  public package(set) var foreground: ColorRole?
  /// The role behind, for a finding about a pair.
  public package(set) var background: ColorRole?
  /// The pair's contrast ratio, unrounded.
  public package(set) var ratio: Double?
  /// The ratio that the pair needs.
  public package(set) var required: Double?
  /// Text to write instead: a colour that passes, or the key that was probably meant.
  public package(set) var suggestion: String?

  /// Control characters in `message` and `help` are made visible.
  package init(
    severity: Severity, code: Code, message: String, help: String? = nil,
    location: FileLocation? = nil, appearance: Appearance? = nil, foreground: ColorRole? = nil,
    background: ColorRole? = nil, ratio: Double? = nil, required: Double? = nil,
    suggestion: String? = nil
  ) {
    self.severity = severity
    self.code = code
    self.message = message.withVisibleControls
    self.help = help?.withVisibleControls
    self.location = location
    self.appearance = appearance
    self.foreground = foreground
    self.background = background
    self.ratio = ratio
    self.required = required
    self.suggestion = suggestion
  }

  /// One line in a compiler's form: `acme.json:3:5: error: unknown key "primry"; write "primary"`.
  public var description: String {
    (location.map { "\($0): " } ?? "") + "\(severity.rawValue): \(message)"
      + (help.map { "; \($0)" } ?? "")
  }

  package init(_ error: FileError) {
    let isLimit = if case .tooLarge = error.cause { true } else { false }
    self.init(
      severity: .error, code: isLimit ? .limit : .file,
      message: "cannot read \(error.path): \(error.reason)")
  }

  /// An error for an unknown name. It suggests the nearest known name, or else lists them.
  package static func notFound(_ kind: String, _ name: String, among known: [String]) -> Finding {
    let shownLimit = 12
    var seen: Set<String> = []
    let known = known.filter { seen.insert($0).inserted }
    let nearest = Spelling.nearest(to: name, in: known)
    let list =
      known.prefix(shownLimit).joined(separator: ", ") + (known.count > shownLimit ? ", …" : "")
    return Finding(
      severity: .error, code: .notFound, message: "there is no \(kind) \(name.quotedForMessage)",
      help: nearest.map { "did you mean \($0.quotedForMessage)?" }
        ?? (known.isEmpty ? "no \(kind)s are known" : "the known \(kind)s are \(list)"),
      suggestion: nearest)
  }
}

extension [Finding] {
  /// How many are errors. It goes by index, since iterating would copy each finding's many strings.
  package var errorCount: Int { indices.count { self[$0].severity == .error } }
}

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
