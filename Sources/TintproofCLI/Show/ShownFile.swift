import Tintproof
import TintproofJSON
import TintproofSystem
import TintproofUI

/// A person's own file, read for `show`.
struct ShownFile {
  /// In bytes.
  static let sizeLimit: Int = 64 << 20
  /// As in git, a file is binary if it has a zero byte this near its start.
  private static let binarySampleLength: Int = 8000

  /// The path, or "standard input".
  let name: String
  private let text: String
  /// The kind that `--as` or the file's name gives.
  private let statedKind: ContentKind?

  /// Reads `path`, or standard input if that is `-`.
  init(path: String, kind: ContentKind?, console: Console) throws(CommandError) {
    name = path == "-" ? Stream.standardInput.name : path
    statedKind = kind ?? ContentKind(fileName: Path.name(of: path))
    var bytes = try Self.bytes(at: path, console: console)
    // A recording of a terminal may have zero bytes, which are dropped with its escapes.
    guard kind == .ansi || !bytes.prefix(Self.binarySampleLength).contains(0) else {
      throw CommandError(
        "\(name) is binary, not text",
        help: "save text as UTF-8, or add --as ansi if this is a program's output")
    }
    guard !bytes.isEmpty else {
      throw CommandError("\(name) is empty, so there is nothing to show")
    }
    if kind != .ansi, !bytes.contains(UInt8(ascii: "\n")) {
      // Classic Mac OS ended each line with a carriage return alone.
      bytes = bytes.map { $0 == UInt8(ascii: "\r") ? UInt8(ascii: "\n") : $0 }
    }
    text = String(decoding: bytes, as: UTF8.self)
  }

  /// The whole file, with long lines wrapped.
  ///
  /// - Parameter margin: The columns on each side of Markdown. Code and diffs have gutters instead.
  @MainActor
  func view(margin: Int) throws(CommandError) -> AnyView {
    switch statedKind ?? ContentKind(guessingFrom: text, fileName: Path.name(of: name)) {
    case .markdown:
      AnyView(
        Markdown(MarkdownDocument(Self.fencingFrontMatter(in: text))).padding(
          Insets(columns: margin, rows: 0)))
    case .diff: try patch().map { AnyView(DiffView($0)) } ?? code(in: nil)
    case .ansi: AnyView(ANSIText(ANSIOutput(text)))
    case .code(let language): code(in: language)
    }
  }

  @MainActor
  private func code(in language: CodeLanguage?) -> AnyView {
    AnyView(CodeView(text, language: language).interactive(false))
  }

  /// Markdown would read the YAML at the top of a site's page as a rule and a heading.
  private static func fencingFrontMatter(in text: String) -> String {
    guard text.hasPrefix("---") else { return text }
    let lines = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
    guard lines[0] == "---", let end = lines.dropFirst().firstIndex(of: "---"),
      case let key = lines[1].prefix(while: { $0.isLetter || $0 == "_" || $0 == "-" }),
      !key.isEmpty, lines[1].dropFirst(key.count).hasPrefix(":")
    else { return text }
    // It is longer than a fence that a value may hold.
    let fence: Substring = "~~~~~~~~"
    let yaml: [Substring] = [fence + "yaml"] + lines[1..<end] + [fence]
    return (yaml + lines[(end + 1)...]).joined(separator: "\n")
  }

  /// Nil if the text only looked like a patch.
  private func patch() throws(CommandError) -> Patch? {
    // `git diff --color` starts its first line with an escape.
    let plain = text.utf8.first == 0x1b ? ANSIOutput(text).text + "\n" : text
    do {
      return try Patch(plain)
    } catch {
      guard statedKind != nil else { return nil }
      throw CommandError(
        "\(name):\(error.line): \(error.message)",
        help: "\(error.help); --as text shows the file as it is")
    }
  }

  /// The content in UTF-8, without a byte-order mark.
  private static func bytes(at path: String, console: Console) throws(CommandError) -> [UInt8] {
    let raw: [UInt8]
    do {
      raw =
        switch (path, console.input) {
        case ("-", .bytes(let bytes, _, _)): bytes
        case ("-", _): try Stream.standardInput.readToEnd(limit: sizeLimit)
        default: try File.read(path, limit: sizeLimit)
        }
    } catch {
      let isTooLarge = error.cause == .tooLarge(limit: sizeLimit)
      throw CommandError(
        "cannot read \(error)",
        help: isTooLarge ? "show a part, as in: head -n 10000 FILE | \(Program.name) show -" : nil)
    }
    // Without a byte-order mark, a zero byte at the start is more likely binary than UTF-16.
    return raw.prefix(2).contains(0) ? raw : SourceText(decoding: raw).bytes
  }
}
