import Testing

struct PageTests {
  /// A block with no language, or an indented one, would slip past the other tests.
  @Test func everySampleNamesItsLanguage() throws {
    let pages = try Page.readMeAndManual()
    let comments = try Page.docComments()
    let inPages = ["swift", "sh", "console", "json", "yaml", "css", "python", "text"]
    for (page, known) in pages.map({ ($0, inPages) }) + comments.map({ ($0, ["swift", "text"]) }) {
      let samples = page.samples
      for sample in samples where !known.contains(sample.language) {
        Issue.record("\(page.place(of: sample)): the language must be one of \(known)")
      }
      let fenced = Set(samples.flatMap { $0.line..<$0.line + $0.lines.count })
      for (index, (before, line)) in zip(page.lines, page.lines.dropFirst()).enumerated()
      where before.isEmpty && line.hasPrefix("    ") && !fenced.contains(index + 2) {
        Issue.record("\(page.path):\(index + 2): put this sample between fences")
      }
    }
  }

  @Test func theContentsListEveryPage() throws {
    let pages = try Page.readMeAndManual()
    let contents = try #require(pages.first { $0.path == "\(Page.manualFolder)/README.md" })
    for page in pages where page.name != "README.md" {
      let isListed = contents.lines.contains {
        $0.hasPrefix("- [") && $0.contains("(\(page.name))")
      }
      #expect(isListed, "add \(page.name) to \(contents.path)")
    }
  }

  @Test func aSampleKeepsItsLineAndLosesItsIndent() {
    let samples = Sample.all(in: ["1. Run:", "   ```sh", "   if a; then", "     b", "   ```", "c"])
    #expect(samples.map(\.line) == [3] && samples.map(\.code) == ["if a; then\n  b\n"])
  }
}
