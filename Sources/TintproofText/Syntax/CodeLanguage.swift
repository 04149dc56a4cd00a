/// A programming language that Tintproof can highlight.
public struct CodeLanguage: Highlighter, Hashable, Sendable {
  /// The comments and strings that are open at the end of a line.
  public struct State: Hashable, Sendable {}

  /// The name to show, such as `TypeScript`.
  public let name: String
  private let aliases: [String]
  private let comment: String

  private init(_ name: String, _ aliases: String, comment: String) {
    self.name = name
    self.aliases = aliases.split(separator: " ").map(String.init) + [name.lowercased()]
    self.comment = comment
  }

  /// Finds a language by its name, a short name or a file extension, in any case.
  public init?(name: String) {
    let name = name.lowercased()
    guard let language = Self.all.first(where: { $0.aliases.contains(name) }) else { return nil }
    self = language
  }

  /// Finds the language of a file by its name or path.
  public init?(fileName: String) {
    guard let dot = fileName.lastIndex(of: ".") else { return nil }
    self.init(name: String(fileName[dot...].dropFirst()))
  }

  /// Finds the language of a script by its `#!` line.
  public init?(firstLine: String) {
    guard firstLine.hasPrefix("#!"),
      let program = firstLine.split(whereSeparator: { $0 == "/" || $0.isWhitespace }).last
    else { return nil }
    self.init(name: String(program))
  }

  /// The state at the start of a file.
  public var initialState: State { State() }

  /// The parts of `line` to colour, in order.
  public func spans(in line: Substring, state: inout State) -> [SyntaxSpan] {
    let code = line.utf8.drop { $0 == UInt8(ascii: " ") }
    guard code.starts(with: comment.utf8) else { return [] }
    return [SyntaxSpan(.comment, range: line.utf8.count - code.count..<line.utf8.count)]
  }

  /// Swift.
  public static let swift: CodeLanguage = CodeLanguage("Swift", "", comment: "//")
  /// Go.
  public static let go: CodeLanguage = CodeLanguage("Go", "golang", comment: "//")
  /// Rust.
  public static let rust: CodeLanguage = CodeLanguage("Rust", "rs", comment: "//")
  /// Python.
  public static let python: CodeLanguage = CodeLanguage("Python", "py python3", comment: "#")
  /// JavaScript.
  public static let javaScript: CodeLanguage = CodeLanguage("JavaScript", "js jsx", comment: "//")
  /// TypeScript.
  public static let typeScript: CodeLanguage = CodeLanguage("TypeScript", "ts tsx", comment: "//")
  /// C.
  public static let c: CodeLanguage = CodeLanguage("C", "h", comment: "//")
  /// Shell.
  public static let shell: CodeLanguage = CodeLanguage("Shell", "sh bash zsh", comment: "#")
  /// JSON.
  public static let json: CodeLanguage = CodeLanguage("JSON", "jsonc", comment: "//")
  /// YAML.
  public static let yaml: CodeLanguage = CodeLanguage("YAML", "yml", comment: "#")
  /// TOML.
  public static let toml: CodeLanguage = CodeLanguage("TOML", "", comment: "#")
  /// SQL.
  public static let sql: CodeLanguage = CodeLanguage("SQL", "", comment: "--")

  /// Every built-in language.
  public static let all: [CodeLanguage] = [
    .swift, .go, .rust, .python, .javaScript, .typeScript, .c, .shell, .json, .yaml, .toml, .sql,
  ]
}
