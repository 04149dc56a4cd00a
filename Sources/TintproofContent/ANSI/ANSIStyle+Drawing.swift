import Tintproof
import TintproofText
import TintproofViews

extension MeasuredLine {
  /// Programs align their columns for a terminal's tab stops.
  private static let terminalTabWidth: Int = 8

  init(_ line: ANSILine) {
    self.init(line.text, tabWidth: Self.terminalTabWidth)
  }
}

extension StyledLine<ANSIStyle> {
  init(_ line: ANSILine) {
    var start = 0
    let spans = line.runs.map { run in
      defer { start = run.end }
      return Span(range: start..<run.end, style: run.style)
    }
    self.init(MeasuredLine(line), spans: spans, base: ANSIStyle())
  }
}

extension ANSIStyle: SpanStyle {
  /// Dim is left out: the terminal would choose how faint it is, so it becomes a colour instead.
  private static let drawnAttributes: [(asked: Attributes, drawn: TextAttributes)] = [
    (.bold, .bold), (.italic, .italic), (.underline, .underline), (.reverse, .reverse),
    (.strikethrough, .strikethrough),
  ]

  @MainActor
  func draw(_ text: String, on canvas: Canvas) {
    var drawn: TextAttributes = []
    for pair in Self.drawnAttributes where attributes.contains(pair.asked) {
      drawn.insert(pair.drawn)
    }
    let colors = RawColors(
      foreground: foreground?.raw, background: background?.raw, isDim: attributes.contains(.dim))
    canvas.draw(text, colors: colors, attributes: drawn)
  }
}

extension ANSIStyle.Color {
  fileprivate var raw: RawColors.Value {
    switch self {
    case .indexed(let index): .indexed(index)
    case .rgb(let red, let green, let blue): .rgb(Color(red: red, green: green, blue: blue))
    }
  }
}
