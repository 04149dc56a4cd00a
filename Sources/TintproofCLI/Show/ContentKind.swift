import Tintproof
import TintproofUI

/// How `show` reads a file.
enum ContentKind: Equatable {
  case markdown, diff, ansi
  /// Without a language, it is plain text.
  case code(CodeLanguage?)

  private static let named: KeyValuePairs<String, ContentKind> = [
    "markdown": .markdown, "diff": .diff, "ansi": .ansi, "text": .code(nil),
  ]
  /// The other names of those kinds, which are also their files' extensions.
  private static let aliases: [String: ContentKind] = [
    "md": .markdown, "mdown": .markdown, "mkd": .markdown, "mdx": .markdown, "patch": .diff,
    "rej": .diff,
    "ans": .ansi,
  ]
  /// How many bytes at the start of a text are searched for signs of its kind.
  private static let sampleLength: Int = 1 << 16

  /// What `--as` takes.
  static var names: [String] { named.map(\.key) + CodeLanguage.all.map { $0.name.lowercased() } }

  /// Parses the value of `--as`.
  init(argument: String) throws(CommandError) {
    let name = argument == "txt" ? "text" : argument
    guard let kind = Self.kind(called: name) ?? CodeLanguage(name: name).map(Self.code) else {
      throw .unknown("kind", argument, among: Self.names)
    }
    self = kind
  }

  /// The kind that a file's name gives, if any. Names such as `build.log` and `notes.txt` give none.
  init?(fileName: String) {
    let parts = fileName.split(separator: ".").dropFirst()
    let byExtension = parts.last.flatMap { Self.kind(called: String($0)) }
    guard let kind = byExtension ?? CodeLanguage(fileName: fileName).map(Self.code) else {
      return nil
    }
    self = kind
  }

  /// The kind that a text looks like.
  init(guessingFrom text: String, fileName: String) {
    let lines = text.utf8.prefix(Self.sampleLength).split(separator: UInt8(ascii: "\n")).map {
      String(decoding: $0.last == UInt8(ascii: "\r") ? $0.dropLast() : $0, as: UTF8.self)
    }
    // A patch inside a code fence is part of a Markdown document.
    let unfenced = lines.prefix { !Self.isFence($0) }
    if let language = lines.first.flatMap(CodeLanguage.init(firstLine:)) {
      self = .code(language)
    } else if text.utf8.contains(0x1b) || text.utf8.contains(0x08) {
      self = .ansi
    } else if unfenced.contains(where: Self.isPatchHeader) {
      self = .diff
    } else if Self.looksLikeJSON(text) {
      self = .code(.json)
    } else if Self.mayBeProse(fileName), lines.contains(where: Self.isMarkdown) {
      self = .markdown
    } else {
      // A carriage return inside a line is from a progress bar.
      self = lines.contains { $0.utf8.contains(UInt8(ascii: "\r")) } ? .ansi : .code(nil)
    }
  }

  private static func kind(called name: String) -> ContentKind? {
    let name = name.lowercased()
    return named.first { $0.key == name }?.value ?? aliases[name]
  }

  /// A comment in `deploy.rb`, `.gitignore` or `Makefile` looks like a Markdown heading.
  private static func mayBeProse(_ fileName: String) -> Bool {
    let name = fileName.lowercased()
    return name.contains(".") ? name.hasSuffix(".txt") : !name.dropFirst().hasSuffix("file")
  }

  private static func isFence(_ line: String) -> Bool {
    line.hasPrefix("```") || line.hasPrefix("~~~")
  }

  private static func isPatchHeader(_ line: String) -> Bool {
    ["diff --git ", "diff --cc ", "@@ -"].contains(where: line.hasPrefix)
  }

  private static func isMarkdown(_ line: String) -> Bool {
    let isHeading = line.hasPrefix("#") && line.drop { $0 == "#" }.hasPrefix(" ")
    let isTableRule = line.contains("|") && line.contains("--") && line.allSatisfy("|-: ".contains)
    return isHeading || isTableRule || isFence(line) || line.contains("](")
  }

  /// A log line or a Markdown link can start with a bracket too, so the next character counts.
  private static func looksLikeJSON(_ text: String) -> Bool {
    let start = String(text.lazy.filter { !$0.isWhitespace }.prefix(2))
    return ["{\"", "[{", "[\""].contains(start)
  }
}
