import TintproofUI

/// Live views above their code. `c` copies the code while any of them has the focus.
struct WithCode<Content: View>: View {
  private let code: String
  private let language: CodeLanguage
  private let content: Content

  @State private var isCopied: Bool = false
  @Environment(\.self) private var environment: EnvironmentValues

  init(_ code: String, language: CodeLanguage = .swift, @ViewBuilder content: () -> Content) {
    self.code = code
    self.language = language
    self.content = content()
  }

  var body: some View {
    VStack(spacing: .md) {
      content
      CodeSample(code: code, language: language)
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

/// Highlighted source on a filled card.
private struct CodeSample: View {
  let code: String
  let language: CodeLanguage

  var body: some View {
    Card(style: .filled) {
      CodeView(code, language: language).showsLineNumbers(false).interactive(false)
    }
    .changingTheme { $0.elevation.container = .none }
    .environment(\.layoutDirection, .leftToRight)
  }
}
