import TintproofUI

/// Live views above their code, which `c` copies from anywhere among them.
struct WithCode<Content: View>: View {
  private let code: String
  private let content: Content

  @State private var isCopied: Bool = false
  @Environment(\.self) private var environment: EnvironmentValues

  init(_ code: String, @ViewBuilder content: () -> Content) {
    (self.code, self.content) = (code, content())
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

  /// A filled panel ends half-way down its last row. The rest is painted, so the word is inside it.
  private var lastRow: some View {
    CopyTab(isCopied: isCopied, copy: copy).padding(Insets(trailing: 1))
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

/// A word on the lower edge of a code sample, where it covers no code. It is a Tab stop because an
/// example may have no control, or only ones that `c` is typed into.
private struct CopyTab: CanvasView {
  let isCopied: Bool
  let copy: @MainActor () -> Void

  private var title: String { isCopied ? "copied" : "copy" }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: title.cellWidth + (isCopied ? 4 : 2), height: 1)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let keys = [KeyBinding([.enter, .space], action: copy)]
    canvas.addControl(Control(.button, label: "Copy the code"), keys: keys).onClick(copy)
    let tab = canvas.painted(context.isFocused ? .selection : .surface(.surface))
    let words = isCopied ? "\(Icon.success.glyph(in: context.environment)) \(title)" : title
    tab.draw(
      words, alignment: .center, ink: isCopied ? .tone(.success) : .muted,
      attributes: context.isFocused ? .bold : [])
    tab.placeCursor(at: Point(x: 1, y: 0), isVisible: false)
  }
}
