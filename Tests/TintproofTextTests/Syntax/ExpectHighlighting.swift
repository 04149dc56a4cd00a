import Testing
import TintproofText

/// Checks every span of some code, which is written with its spans marked: `k‹let› n o‹=› n‹1›`.
///
/// The letter is the first of the span's kind. The code must give the same spans when it is saved
/// with CRLF and a byte order mark.
func expectHighlighting(
  _ language: CodeLanguage, _ marked: String, sourceLocation: SourceLocation = #_sourceLocation
) {
  var code = ""
  for scalar in marked.unicodeScalars where scalar != "›" {
    if scalar == "‹" {
      code.unicodeScalars.removeLast()
    } else {
      code.unicodeScalars.append(scalar)
    }
  }
  let lines = code.split(separator: "\n", omittingEmptySubsequences: false)
  var state = language.initialState
  var windowsState = state
  for (index, expected) in marked.split(separator: "\n", omittingEmptySubsequences: false)
    .enumerated()
  {
    let found = mark(lines[index], language, &state)
    #expect(found == expected, sourceLocation: sourceLocation)
    let start = index == 0 ? "\u{FEFF}" : ""
    let windows = mark("\(start)\(lines[index])\r", language, &windowsState)
    #expect(windows == "\(start)\(found)\r", sourceLocation: sourceLocation)
  }
}

private let letters: [SyntaxSpan.Kind: String] = [
  .keyword: "k", .string: "s", .number: "n", .comment: "c", .function: "f", .type: "t",
  .property: "p", .operator: "o",
]

private func mark(
  _ line: Substring, _ language: CodeLanguage, _ state: inout CodeLanguage.State
) -> String {
  var bytes = Array(line.utf8)
  for span in language.spans(in: line, state: &state).reversed() {
    bytes.insert(contentsOf: "›".utf8, at: span.range.upperBound)
    bytes.insert(contentsOf: "\(letters[span.kind, default: "?"])‹".utf8, at: span.range.lowerBound)
  }
  return String(decoding: bytes, as: UTF8.self)
}
