import TintproofUI

/// Swift source on a quiet panel, with strings, members and keywords picked out.
struct CodeSample: View {
  private let code: String

  init(_ code: String) {
    self.code = code
  }

  var body: some View {
    Card(style: .filled) {
      ForEach(
        code.split(separator: "\n", omittingEmptySubsequences: false).enumerated(), id: \.offset
      ) {
        Self.highlighted($0.element).textStyle(.code)
      }
    }
    .changingTheme { $0.elevation.container = .none }
    .environment(\.layoutDirection, .leftToRight)
  }

  private static let keywords: Set<Substring> = [
    "await", "else", "false", "for", "func", "if", "in", "let", "nil", "some", "struct", "true",
    "try", "var", "@State",
  ]

  private static func highlighted(_ line: Substring) -> Text {
    var (text, rest) = (Text(""), line)
    while !rest.isEmpty {
      let (token, ink) = firstToken(of: rest)
      text = text + Text(token).foreground(ink)
      rest = rest[token.endIndex...]
    }
    return text
  }

  private static func firstToken(of line: Substring) -> (Substring, Ink) {
    func isWordPart(_ character: Character) -> Bool { character.isLetter || character.isNumber }
    if line.hasPrefix("//") { return (line, .muted) }
    if line.first == "\"" {
      let string = stringLiteral(startingAt: line)
      return (string, line[string.endIndex...].first == ":" ? .muted : .tone(.primary))
    }
    guard let first = line.first, isWordPart(first) || first == "@" || first == "$" else {
      return (line.prefix(1), .muted)
    }
    let word = line[..<line.dropFirst().prefix(while: isWordPart).endIndex]
    if line[word.endIndex...].first == ":" { return (word, .muted) }
    return (word, keywords.contains(word) || first.isNumber ? .tone(.accent) : .text)
  }

  private static func stringLiteral(startingAt line: Substring) -> Substring {
    var rest = line.dropFirst()
    while let character = rest.popFirst(), character != "\"" {
      if character == "\\" { rest = rest.dropFirst() }
    }
    return line[..<rest.startIndex]
  }
}
