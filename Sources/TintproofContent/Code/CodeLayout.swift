import TintproofViews

/// One row of one line. Both are counted from zero.
struct CodePosition {
  var line: Int
  var row: Int = 0
}

/// Where the parts of a ``CodeView`` go. From the left: the selection's mark, the line number, the
/// icon of a marked line, the code and the scroll bar.
@MainActor
struct CodeLayout {
  /// A one-cell mark and the gap beside it.
  private static let markWidth: Int = 2

  /// The columns of the line numbers.
  let numbers: Range<Int>
  /// The column of a marked line's icon.
  let iconColumn: Int
  /// Where the code is drawn.
  let code: Rect
  /// The width to wrap lines at, which is `.max` if they do not wrap.
  let wrappingWidth: Int
  let rows: RowIndex
  /// The width at which no line wraps or is cut.
  let idealWidth: Int
  let hasScrollBar: Bool
  /// The most columns that the code can scroll sideways.
  let lastLeft: Int

  init(_ text: HighlightedText, options: CodeOptions, size: Size, rowsBelow: Int) {
    let lines = text.lines
    let lastNumber = options.firstNumber + max(lines.count - 1, 0)
    let start = options.isInteractive ? Self.markWidth : 0
    numbers = start..<start + (options.showsNumbers ? String(lastNumber).utf8.count : 0)
    iconColumn = numbers.upperBound + (options.showsNumbers ? 1 : 0)
    let gap = options.mark != nil ? Self.markWidth : options.showsNumbers ? 1 : 0
    let gutter = iconColumn + gap
    let height = max(size.height - rowsBelow, 0)

    // Counting the lines first saves wrapping a long text at two widths.
    let fullWidth = max(size.width - gutter, 0)
    hasScrollBar =
      options.isInteractive
      && (lines.count > height
        || options.wraps && text.rowIndex(width: fullWidth).rowCount > height)
    let barWidth = hasScrollBar ? Self.markWidth : 0
    code = Rect(x: gutter, y: 0, width: max(fullWidth - barWidth, 0), height: height)
    wrappingWidth = options.wraps ? code.width : .max
    rows = text.rowIndex(width: wrappingWidth)
    idealWidth = gutter + lines.width + barWidth
    lastLeft = options.wraps ? 0 : max(lines.width - code.width, 0)
  }

  /// The most rows that the code can scroll down.
  var lastTop: Int { max(rows.rowCount - code.height, 0) }

  /// The row of the whole text at `position`, or the nearest that there is.
  func row(at position: CodePosition) -> Int {
    guard position.line < rows.lineCount else { return max(rows.rowCount - 1, 0) }
    let span = rows.rows(ofLine: position.line)
    return min(span.lowerBound + position.row, span.upperBound - 1)
  }

  /// The position of a row of the whole text, or the nearest that there is.
  func position(atRow row: Int) -> CodePosition {
    guard rows.rowCount > 0 else { return CodePosition(line: 0) }
    let row = min(max(row, 0), rows.rowCount - 1)
    let line = rows.line(atRow: row)
    return CodePosition(line: line, row: row - rows.rows(ofLine: line).lowerBound)
  }
}
