import Tintproof
import TintproofText
import TintproofViews

/// Highlighted source code that people can scroll, search, select and copy.
///
/// ```swift
/// CodeView("let retries = 3\nlet timeout = 30", language: .swift)
///   .firstLineNumber(41)
///   .markedLines(42...42, tone: .error)
/// ```
///
/// It takes the height of its text, and scrolls when it is given less. Only the visible lines are
/// highlighted and drawn, so the text can be of any length.
public struct CodeView: CanvasView {
  private let text: String
  private let highlighter: (any Highlighter)?
  private var options: CodeOptions = CodeOptions()

  /// Creates a view of code in one of the built-in languages, or of plain text.
  public init(_ text: String, language: CodeLanguage? = nil) {
    self.text = text
    highlighter = language
  }

  /// Creates a view of code that your own highlighter colours.
  ///
  /// The colours are kept between frames. If the highlighter has settings that can change, make it
  /// `Equatable`, so that the view sees the change.
  public init(_ text: String, highlighter: some Highlighter) {
    self.text = text
    self.highlighter = highlighter
  }

  /// Shows or hides the line numbers. They are shown by default. Hide them for a short command.
  public func showsLineNumbers(_ isOn: Bool = true) -> CodeView {
    changing { $0.showsNumbers = isOn }
  }

  /// Numbers the lines from `number`, for an excerpt. Marks and the selection use these numbers.
  public func firstLineNumber(_ number: Int) -> CodeView {
    changing { $0.firstNumber = min(max(number, 0), Size.unbounded) }
  }

  /// Chooses between wrapping long lines, which is the default, and scrolling sideways.
  public func wrapsLines(_ isOn: Bool = true) -> CodeView {
    changing { $0.prefersWrapping = isOn }
  }

  /// Draws attention to some lines, with a tint and an icon. A later mark covers an earlier one.
  public func markedLines(_ numbers: ClosedRange<Int>, tone: Tone = .warning) -> CodeView {
    markedLines { numbers.contains($0) ? tone : nil }
  }

  /// Marks each line for whose number `tone` returns one. It is called for the visible lines only.
  public func markedLines(_ tone: @escaping @MainActor (_ number: Int) -> Tone?) -> CodeView {
    let earlier = options.mark
    return changing { $0.mark = { tone($0) ?? earlier?($0) } }
  }

  /// Keeps the numbers of the selected lines in `numbers`. Setting it scrolls to them.
  public func selection(_ numbers: Binding<ClosedRange<Int>?>) -> CodeView {
    changing { $0.selection = numbers }
  }

  /// Keeps the text to search for in `query`. Setting it scrolls to the next match.
  public func search(_ query: Binding<String>) -> CodeView {
    changing { $0.query = query }
  }

  /// With `false`, makes the view plain content, like `Text`: it takes no focus, keys or clicks,
  /// and long lines always wrap.
  public func interactive(_ isOn: Bool = true) -> CodeView {
    changing { $0.isInteractive = isOn }
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let state = state(in: context)
    let searchRows = state.showsSearchBar(for: options) ? 1 : 0
    let layout = CodeLayout(state.text, options: options, size: limit, rowsBelow: searchRows)
    return Size(width: layout.idealWidth, height: max(layout.rows.rowCount, 1) + searchRows)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible : .content
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let state = state(in: context)
    let searchRows = state.showsSearchBar(for: options) ? 1 : 0
    let layout = CodeLayout(state.text, options: options, size: canvas.size, rowsBelow: searchRows)
    let controller = CodeController(
      state: state, options: options, layout: layout, visibleRows: canvas.visibleRows,
      context: context)
    controller.update()

    var canvas = canvas.leftToRight
    if options.isInteractive { canvas = CodeInput(controller: controller).attach(to: canvas) }
    CodePainter(controller: controller).draw(on: canvas)
    state.text.catchUp(in: context)
  }

  @MainActor
  private func state(in context: ViewContext) -> CodeViewState {
    let state = context.state(CodeViewState()).value
    state.update(text, highlighter: highlighter)
    return state
  }

  private func changing(_ change: (inout CodeOptions) -> Void) -> CodeView {
    var copy = self
    change(&copy.options)
    return copy
  }
}

/// What the modifiers of a ``CodeView`` have set.
struct CodeOptions {
  var showsNumbers: Bool = true
  var firstNumber: Int = 1
  var prefersWrapping: Bool = true
  var isInteractive: Bool = true
  var mark: (@MainActor (_ number: Int) -> Tone?)?
  var selection: Binding<ClosedRange<Int>?>?
  var query: Binding<String>?

  /// Without input, nobody could scroll to the end of a long line.
  var wraps: Bool { prefersWrapping || !isInteractive }
}
