/// A language that Tintproof can highlight.
///
/// ```swift
/// import TintproofUI
///
/// let language = CodeLanguage(fileName: "Sources/Deploy/Plan.swift") ?? .shell
/// var state = language.initialState
/// let spans = language.spans(in: "let canary = 5  // percent", state: &state)
/// ```
public struct CodeLanguage: Highlighter, Hashable, Sendable {
  /// The comments, strings and other constructs that are open at the end of a line.
  public struct State: Hashable, Sendable {
    fileprivate var scanner: ScannerState = ScannerState()
  }

  /// The name to show, such as `TypeScript`.
  public let name: String
  private let aliases: [Substring]
  private let fileNames: [Substring]
  private let grammar: Grammar

  /// Creates a language. `aliases` has its file extensions, its other names and its interpreters.
  init(_ name: String, aliases: String = "", fileNames: String = "", grammar: Grammar) {
    self.name = name
    self.aliases = "\(name.lowercased()) \(aliases)".split(separator: " ")
    self.fileNames = fileNames.split(separator: " ")
    self.grammar = grammar
  }

  /// Every built-in language.
  public static let all: [CodeLanguage] = [
    .swift, .go, .rust, .python, .javaScript, .typeScript, .c, .shell, .json, .yaml, .toml, .sql,
  ]

  /// Finds a language by its name, a short name or a file extension, in any case.
  ///
  /// Only the first word counts, so `name` can be the info string of a Markdown code block, such as
  /// `rust,no_run` or `js title="app.js"`.
  public init?(name: String) {
    let word = name.drop(while: \.isWhitespace).prefix { !$0.isWhitespace && !",:{".contains($0) }
    self.init(alias: word)
  }

  /// Finds the language of a file by its name or path, such as `src/main.rs` or `.bashrc`.
  public init?(fileName: String) {
    guard let name = fileName.split(separator: "/").last else { return nil }
    if let language = Self.all.first(where: { $0.fileNames.contains(name) }) {
      self = language
    } else if let dot = name.lastIndex(of: ".") {
      self.init(alias: name[dot...].dropFirst())
    } else {
      return nil
    }
  }

  /// Finds the language of a script by its first line, such as `#!/usr/bin/env python3`.
  public init?(firstLine: String) {
    let line = firstLine.drop { $0 == "\u{FEFF}" }.prefix { !$0.isNewline }
    guard line.hasPrefix("#!") else { return nil }
    // Pass over `env`, its options and the variables that it sets.
    let program = line.dropFirst(2).split(whereSeparator: \.isWhitespace).lazy
      .filter { !$0.hasPrefix("-") && !$0.contains("=") }
      .compactMap { $0.split(separator: "/").last }
      .first { $0 != "env" }
    guard let program else { return nil }
    self.init(alias: program.prefix { !$0.isNumber })
  }

  private init?(alias: Substring) {
    let alias = Substring(alias.lowercased())
    guard let language = Self.all.first(where: { $0.aliases.contains(alias) }) else { return nil }
    self = language
  }

  /// The state at the start of a file.
  public var initialState: State { State() }

  /// The likeliest state before `lines`, which come from the middle of a file.
  package func state(before lines: some Sequence<Substring>) -> State {
    var state = State()
    if let region = Excerpt(lines, grammar: grammar).openRegion {
      state.scanner.frames = [ScannerState.Frame(region: region)]
    }
    return state
  }

  /// The parts of `line` to colour. They are in order, do not overlap and never split a scalar.
  ///
  /// - Complexity: O(*n*), where *n* is the length of the line.
  public func spans(in line: Substring, state: inout State) -> [SyntaxSpan] {
    var scanner = CodeScanner(line, grammar: grammar, state: state.scanner)
    scanner.scanLine()
    state.scanner = scanner.state
    return scanner.cursor.spans
  }

  /// Whether two values are the same language.
  public static func == (first: CodeLanguage, second: CodeLanguage) -> Bool {
    first.name == second.name
  }

  /// Hashes the language's name.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(name)
  }
}
