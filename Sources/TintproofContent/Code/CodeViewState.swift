import TintproofText
import TintproofViews

/// What a ``CodeView`` keeps between frames.
@MainActor
final class CodeViewState {
  /// The selected lines, between the one where selecting began and the one that keys move.
  struct Selection {
    var anchor: Int
    var cursor: CodePosition

    var lines: ClosedRange<Int> { min(anchor, cursor.line)...max(anchor, cursor.line) }
  }

  let text: HighlightedText = HighlightedText()
  /// The first visible row. It names a line, so the same code stays in view when the width changes.
  var top: CodePosition = CodePosition(line: 0)
  /// The first visible column.
  var left: Int = 0
  var selection: Selection?
  var isDraggingScrollBar: Bool = false
  /// The time on the screen's clock until which the view confirms a copy.
  var confirmsCopyUntil: Duration = .zero

  var search: TextSearch = TextSearch()
  var isTypingQuery: Bool = false
  /// Whether the next match is selected as well as shown. A search that the app set leaves the
  /// selection alone.
  var selectsMatch: Bool = false
  private var ownQuery: String = ""

  func update(_ newText: String, highlighter: (any Highlighter)?) {
    guard let line = text.update(newText, highlighter: highlighter) else { return }
    search.rewind(to: line == 0 ? 0 : text.lines.byteRange(ofLine: line - 1).upperBound)
  }

  /// The app's query if it has bound one, or else the view's own.
  func query(for options: CodeOptions) -> Binding<String> {
    options.query ?? Binding(get: { self.ownQuery }, set: { self.ownQuery = $0 })
  }

  func showsSearchBar(for options: CodeOptions) -> Bool {
    options.isInteractive && (isTypingQuery || !query(for: options).wrappedValue.isEmpty)
  }
}
