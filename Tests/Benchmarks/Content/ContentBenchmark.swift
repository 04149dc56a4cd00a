import TintproofUI

/// Long content, to show that a key's cost does not depend on its length.
///
/// The arguments are `code`, `diff` or `transcript`, and a number of lines. Down scrolls the first
/// two, and `t` adds a word to the third.
@main
struct ContentBenchmark: App {
  @Environment(\.app) private var app: AppActions
  @State private var transcript: MarkdownDocument = Self.makeTranscript()

  private static let kind: String = CommandLine.arguments.dropFirst().first ?? "code"
  private static let lineCount: Int = CommandLine.arguments.last.flatMap { Int($0) } ?? 100

  private static let code: String = lines(of: statement)
  private static let patch: Patch = Patch(
    old: code, new: lines { statement($0.isMultiple(of: 5) ? -$0 : $0) }, path: "Totals.swift")

  var body: some View {
    VStack {
      switch Self.kind {
      case "diff": DiffView(Self.patch)
      case "transcript": ScrollView { Markdown(transcript) }.followsEnd()
      default: CodeView(Self.code, language: .swift)
      }
      Text("q quit")
    }
    .onKey("t") { transcript.append("word ") }
    .onKey("q", action: app.quit)
  }

  private static func makeTranscript() -> MarkdownDocument {
    var document = MarkdownDocument(isArriving: true)
    guard kind == "transcript" else { return document }
    document.append(
      lines { $0.isMultiple(of: 2) ? "" : "Step \($0) of the **deploy** ran `check --all`." })
    return document
  }

  private nonisolated static func statement(_ index: Int) -> String {
    "let total\(index) = sum(of: orders, over: \"day\") * \(index % 97)  // in cents"
  }

  private static func lines(of line: (Int) -> String) -> String {
    (0..<max(lineCount, 0)).map { line($0) + "\n" }.joined()
  }
}
