import TestSupport
import Testing
import TintproofText

struct HighlightingPropertyTests {
  private static let fragments: [String] =
    ##"""
    " ' ` """ ''' \ \( # #" "# r#" f" b' $ ${ $( $(( $$ $a$ ( ) [ ] { } / // /* */ -- << <<- <<E E : \##
    , . = | > - --- ! @ & ; 0 1e 0x a if case esac func é 界 😀 #include
    """##.split(whereSeparator: \.isWhitespace).map(String.init)
    + [" ", " ", " ", ": ", "\t", "\r", "\0", "\u{301}", "\u{FEFF}", "\u{FFFD}"]

  @Test(arguments: CodeLanguage.all)
  func spansAreOrderedAndKeepScalarsWhole(language: CodeLanguage) {
    var random = SeededGenerator(seed: 17)
    var state = language.initialState
    for index in 0..<2_000 {
      if index.isMultiple(of: 4) { state = language.initialState }
      let line = (0..<Int.random(in: 0...12, using: &random))
        .compactMap { _ in Self.fragments.randomElement(using: &random) }.joined()
      let ranges = language.spans(in: line[...], state: &state).map(\.range)
      let edges = ranges.flatMap { [$0.lowerBound, $0.upperBound] }
      let boundaries = line.unicodeScalars.reduce(into: [0]) {
        $0.append($0[$0.count - 1] + $1.utf8.count)
      }
      let isValid =
        edges == edges.sorted() && edges.allSatisfy(boundaries.contains)
        && !ranges.contains(where: \.isEmpty)
      #expect(isValid, "\(line.debugDescription): \(ranges)")
    }
  }

  @Test(arguments: [CodeLanguage.swift, .go, .python, .javaScript, .typeScript, .c, .json, .toml])
  func anUnclosedStringEndsWithItsLine(language: CodeLanguage) {
    for unclosed in [#"a = "b"#, #"a = "b \(c("#, #"a = f"{b("#, #"a = "b\\"#] {
      var state = language.initialState
      _ = language.spans(in: unclosed[...], state: &state)
      #expect(language.spans(in: "a = 1", state: &state).last == SyntaxSpan(.number, range: 4..<5))
    }
  }

  @Test func commentsNestToAnyDepth() {
    let comment = String(repeating: "/* ", count: 10_000) + String(repeating: "*/", count: 10_000)
    var state = CodeLanguage.rust.initialState
    let spans = CodeLanguage.rust.spans(in: "\(comment) a", state: &state)
    #expect(spans == [SyntaxSpan(.comment, range: 0..<50_000)])
  }

  @Test(arguments: [(CodeLanguage.shell, "\"$("), (.shell, "${"), (.shell, "(")])
  func theStateStopsGrowingAtTheNestingLimit(language: CodeLanguage, opening: String) {
    func state(after count: Int) -> String {
      var state = language.initialState
      _ = language.spans(in: String(repeating: opening, count: count)[...], state: &state)
      return String(describing: state)
    }
    #expect(state(after: 10_000).count < 2 * state(after: 100).count)
  }
}
