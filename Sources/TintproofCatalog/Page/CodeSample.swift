import TintproofUI

/// Live views above their code. `c` copies the code while any of them has the focus.
struct WithCode<Content: View>: View {
  private let code: String
  private let content: Content

  @State private var isCopied: Bool = false
  @Environment(\.self) private var environment: EnvironmentValues

  init(_ code: String, @ViewBuilder content: () -> Content) {
    self.code = code
    self.content = content()
  }

  var body: some View {
    VStack(spacing: .md) {
      content
      CodeSample(code)
        .overlay(alignment: .bottomTrailing) { lastRow }
        .overlay { if isCopied { Spacer().onTimer(every: .seconds(2)) { isCopied = false } } }
    }
    .onKey("c", label: "copy", action: copy)
  }

  /// A filled card covers only the top half of its last row. This fills the whole row, so that the
  /// copy button is inside the card.
  private var lastRow: some View {
    CopyButton(isCopied: isCopied, copy: copy).padding(Insets(trailing: 1))
      .frame(width: .fill, alignment: .trailing)
      .drawing { canvas, content, context in
        let panel = Ground.surface(.surface)
        if canvas.shows(panel) && context.environment.glyphSet != .ascii { canvas.painted(panel) }
        content.draw(on: canvas)
      }
  }

  private func copy() {
    environment.app.copy(code)
    isCopied = true
  }
}

/// The copy button, on the bottom edge of a code sample so that it covers no code. It can take the
/// focus because an example may have no controls, or only text fields, where `c` types a letter.
private struct CopyButton: CanvasView {
  let isCopied: Bool
  let copy: @MainActor () -> Void

  private var title: String { isCopied ? "copied" : "copy" }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: title.cellWidth + (isCopied ? 4 : 2), height: 1)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let keys = [KeyBinding([.enter, .space], action: copy)]
    canvas.addControl(Control(.button, label: "Copy the code"), keys: keys).onClick(copy)
    let button = canvas.painted(context.isFocused ? .selection : .surface(.surface))
    let words = isCopied ? "\(Icon.success.glyph(in: context.environment)) \(title)" : title
    button.draw(
      words, alignment: .center, ink: isCopied ? .tone(.success) : .muted,
      attributes: context.isFocused ? .bold : [])
    button.placeCursor(at: Point(x: 1, y: 0), isVisible: false)
  }
}

/// Swift source on a filled card, with strings, labels and keywords highlighted.
private struct CodeSample: View {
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
    var text = Text("")
    var rest = line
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
