import Foundation
import TestSupport
import Testing
import TintproofText

@Suite struct MarkdownConformanceTests {
  private struct Example {
    let number: Int
    let topic: String
    let markdown: String
    let html: String
  }

  @Test(.enabled(if: Checkout.hasShared, "needs the specifications in ../shared/corpus/markdown"))
  func `CommonMark's examples differ only where GitHub links a bare address`() throws {
    let examples = try Self.examples(in: "commonmark-spec.txt")
    let different = examples.filter { MarkdownHTML.of($0.markdown) != $0.html }
    #expect(examples.count == 655)
    #expect(different.map(\.number) == [604, 608, 610, 613, 614])
    for example in different {
      let unlinked = MarkdownHTML.of(example.markdown).replacing(/<a [^>]*>|<\/a>/, with: "")
      #expect(unlinked == example.html)
    }
  }

  @Test(.enabled(if: Checkout.hasShared, "needs the specifications in ../shared/corpus/markdown"))
  func `the examples of GitHub's extensions pass`() throws {
    // The tag filter is about writing HTML, which only these tests do.
    let examples = try Self.examples(in: "gfm-spec.txt")
      .filter { !$0.topic.isEmpty && $0.topic != "tagfilter" }
    #expect(examples.count == 23)
    for example in examples {
      // The specification writes a check box's attributes in another order than `cmark-gfm`.
      let expected = example.html.replacing(/<input (.*)type="checkbox">/) {
        "<input type=\"checkbox\" \($0.1)/>"
      }
      #expect(MarkdownHTML.of(example.markdown) == expected, "example \(example.number)")
    }
  }

  @Test(.enabled(if: Checkout.canRun("cmark-gfm"), "needs cmark-gfm"))
  func `the project's manual is parsed as cmark-gfm parses it`() throws {
    let manual = Checkout.root + "/Sources/Tintproof/Tintproof.docc/"
    let pages = try FileManager.default.contentsOfDirectory(atPath: manual)
      .filter { $0.hasSuffix(".md") }.map { manual + $0 }
    #expect(pages.count > 5)
    try Self.compareWithCmark(
      (pages + [Checkout.root + "/README.md"]).map {
        try String(contentsOfFile: $0, encoding: .utf8)
      })
  }

  @Test(.enabled(if: Checkout.canRun("cmark-gfm"), "needs cmark-gfm"))
  func `generated documents are parsed as cmark-gfm parses them`() throws {
    var generator = MarkdownGenerator(seed: 17)
    try Self.compareWithCmark((0..<200).map { _ in generator.document() })
  }

  private static func compareWithCmark(_ documents: [String]) throws {
    let folder = try TemporaryFolder()
    let files = try documents.enumerated().map { try folder.write("\($0).md", $1) }
    let script = """
      for file; do
        cmark-gfm --unsafe -e table -e tasklist -e strikethrough -e autolink "$file" > "$file.html" \
          || exit
      done
      """
    let shell = try Process.run(URL(filePath: "/bin/sh"), arguments: ["-c", script, "sh"] + files)
    shell.waitUntilExit()
    try #require(shell.terminationStatus == 0, "cmark-gfm failed or is not installed")
    for (index, document) in documents.enumerated() {
      #expect(try MarkdownHTML.of(document) == folder.read("\(index).md.html"), "\(document)")
    }
  }

  private static func examples(in file: String) throws -> [Example] {
    let text = try String(
      contentsOfFile: Checkout.shared + "/corpus/markdown/" + file, encoding: .utf8)
    let fence = String(repeating: "`", count: 32)
    return text.components(separatedBy: fence + " example").dropFirst().enumerated().map {
      let lines = $1.components(separatedBy: fence)[0].replacingOccurrences(of: "→", with: "\t")
        .components(separatedBy: "\n")
      let parts = lines.dropFirst().dropLast()
        .split(separator: ".", maxSplits: 1, omittingEmptySubsequences: false)
        .map { $0.map { $0 + "\n" }.joined() }
      return Example(
        number: $0 + 1, topic: lines[0].trimmingCharacters(in: .whitespaces), markdown: parts[0],
        html: parts[1])
    }
  }
}
