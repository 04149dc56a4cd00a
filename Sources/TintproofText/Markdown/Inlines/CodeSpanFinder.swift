/// Finds the backticks that close code spans in one text.
struct CodeSpanFinder {
  /// Where the last run of each length starts. It is known once a search has reached the end, and
  /// saves later searches from failing slowly.
  private var lastRuns: [Int: Int]?

  /// The start of the next run of exactly `length` backticks.
  mutating func closingRun(length: Int, in text: MarkdownScanner) -> Int? {
    if let lastRuns, lastRuns[length, default: -1] < text.position { return nil }
    var text: MarkdownScanner = text
    var runs: [Int: Int] = [:]
    while !text.isAtEnd {
      text.skip { $0 != "`" }
      let start: Int = text.position
      let found: Int = text.skip { $0 == "`" }
      if found == length { return start }
      runs[found] = start
    }
    lastRuns = runs
    return nil
  }
}

extension MarkdownScanner {
  /// The content of a code span: on one line, and without one space of padding at each end.
  func codeSpan(_ range: Range<Int>) -> MarkdownInline {
    func isSpace(_ index: Int) -> Bool { self[index] == " " || self[index] == "\n" }
    let isPadded: Bool =
      !range.allSatisfy(isSpace) && isSpace(range.lowerBound) && isSpace(range.upperBound - 1)
    let content: Range<Int> = isPadded ? range.dropFirst().dropLast() : range
    let code: [UInt8] = content.map { isSpace($0) ? UInt8(ascii: " ") : bytes[$0] }
    return .code(String(decoding: code, as: UTF8.self))
  }
}
