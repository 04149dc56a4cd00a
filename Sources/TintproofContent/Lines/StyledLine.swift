import Tintproof
import TintproofText
import TintproofViews

/// One line of text with styles on its parts, of which any columns can be drawn.
struct StyledLine<Style: SpanStyle> {
  struct Span {
    /// UTF-8 offsets from the start of the line.
    var range: Range<Int>
    var style: Style
  }

  let text: MeasuredLine
  /// In order, and covering the whole text without overlap.
  private var spans: [Span] = []

  /// Creates a line. Text outside `spans` has the style `base`. The parts of a span that are out
  /// of order or outside the line are ignored, since spans may come from an app's highlighter.
  init(_ text: MeasuredLine, spans: [Span] = [], base: Style) {
    self.text = text
    let count = text.bytes.count
    var end = 0
    for span in spans {
      let range = span.range.clamped(to: end..<count)
      guard !range.isEmpty else { continue }
      append(end..<range.lowerBound, in: base)
      append(range, in: span.style)
      end = range.upperBound
    }
    append(end..<count, in: base)
  }

  /// Changes the style within `ranges`, which are UTF-8 offsets in order. It reads every span, so
  /// pass all the ranges in one call.
  mutating func restyle(_ ranges: [Range<Int>], _ change: (inout Style) -> Void) {
    guard !ranges.isEmpty else { return }
    let earlier = spans
    var pending = ranges[...]
    spans = []
    for span in earlier {
      var rest = span.range
      while let range = pending.first, range.lowerBound < rest.upperBound {
        let part = range.clamped(to: rest)
        var style = span.style
        change(&style)
        append(rest.lowerBound..<part.lowerBound, in: span.style)
        append(part, in: style)
        rest = part.upperBound..<rest.upperBound
        guard range.upperBound <= rest.upperBound else { break }
        pending.removeFirst()
      }
      append(rest, in: span.style)
    }
  }

  /// Draws as much as fits on the first row of `canvas`, starting with `column` of the line.
  /// Lines run from the left in every language.
  @MainActor
  func draw(on canvas: Canvas, fromColumn column: Int = 0) {
    let start = min(max(column, 0), text.width)
    let count = min(max(canvas.size.width, 0), text.width - start)
    draw(LineRow(columns: start..<start + count), on: canvas)
  }

  /// Draws one row of the wrapped line on the first row of `canvas`.
  @MainActor
  func draw(_ row: LineRow, on canvas: Canvas) {
    let canvas = canvas.leftToRight
    let shift = row.indent - row.columns.lowerBound
    let firstOffset = text.offset(atColumn: row.columns.lowerBound)
    var start = row.columns.lowerBound
    for span in spans[spans.partitionPoint { $0.range.upperBound > firstOffset }...] {
      guard start < row.columns.upperBound else { break }
      let end = min(max(text.column(at: span.range.upperBound), start), row.columns.upperBound)
      text.forEachPiece(in: start..<end) { piece, column in
        let place = Rect(x: column + shift, y: 0, width: piece.cellWidth, height: 1)
        span.style.draw(piece, on: canvas[place])
      }
      start = end
    }
  }

  private mutating func append(_ range: Range<Int>, in style: Style) {
    if !range.isEmpty { spans.append(Span(range: range, style: style)) }
  }
}

extension StyledLine<RoleStyle> {
  /// Creates a line of code in the theme's syntax inks.
  init(_ text: MeasuredLine, syntax: [SyntaxSpan]) {
    let spans = syntax.map { Span(range: $0.range, style: RoleStyle(ink: $0.kind.ink)) }
    self.init(text, spans: spans, base: RoleStyle())
  }
}
