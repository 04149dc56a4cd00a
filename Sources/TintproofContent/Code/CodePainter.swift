import Tintproof
import TintproofComponents
import TintproofViews

/// Draws the visible rows of a ``CodeView``, and its bars.
@MainActor
struct CodePainter {
  let controller: CodeController

  private var state: CodeViewState { controller.state }
  private var layout: CodeLayout { controller.layout }
  private var context: ViewContext { controller.context }
  private var isFocused: Bool { controller.options.isInteractive && context.isFocused }

  func draw(on canvas: Canvas) {
    let top = controller.top
    let shown = controller.shownRows
    let body = canvas.inset(by: Insets(trailing: layout.hasScrollBar ? 1 : 0))
    for line in layout.rows.lines(inRows: shown) {
      let rows = layout.rows.rows(ofLine: line)
      let visible = rows.clamped(to: shown)
      let place = Rect(
        x: 0, y: visible.lowerBound - top, width: body.size.width, height: visible.count)
      let first = visible.lowerBound - rows.lowerBound
      draw(line: line, rows: first..<first + visible.count, on: body[place])
    }
    if isFocused { drawCursor(on: body) }
    drawOverflow(on: canvas)
    drawSearchBar(on: canvas)
    drawCopyConfirmation(on: body)
  }

  // MARK: Lines

  /// Draws some of the rows of one line over the whole of `canvas`.
  private func draw(line index: Int, rows: Range<Int>, on canvas: Canvas) {
    let number = index + controller.options.firstNumber
    let tone = controller.options.mark?(number)
    let isSelected = state.selection?.lines.contains(index) ?? false
    // A tint is quiet enough for a block of many lines, and keeps the syntax colours in any theme.
    let canvas =
      (isSelected ? .primary : tone).map { canvas.painted(.surface(.tint($0))) } ?? canvas
    if isSelected, controller.options.isInteractive {
      let bar = Rect(x: 0, y: 0, width: 1, height: rows.count)
      canvas.fill(bar, with: .selectionBar, stroke: .tone(.primary))
    }
    if rows.lowerBound == 0 { drawGutter(number, tone: tone, isSelected: isSelected, on: canvas) }

    let line = state.text.line(at: index, width: layout.wrappingWidth)
    let parts = controller.options.wraps ? Array(line.rows[rows]) : [scrolledPart]
    let styled = markingMatches(in: line.styled, at: index, parts: parts)
    for (y, part) in parts.enumerated() {
      let row = canvas[Rect(x: layout.code.x, y: y, width: layout.code.width, height: 1)]
      styled.draw(part, on: row)
      if !controller.options.wraps { drawEllipses(lineWidth: styled.text.width, on: row) }
    }
  }

  /// The columns that are visible when lines do not wrap.
  private var scrolledPart: LineRow {
    LineRow(columns: state.left..<state.left + layout.code.width)
  }

  private func drawGutter(_ number: Int, tone: Tone?, isSelected: Bool, on canvas: Canvas) {
    if controller.options.showsNumbers {
      let digits = String(number)
      canvas.draw(
        digits, at: Point(x: layout.numbers.upperBound - digits.utf8.count, y: 0),
        ink: tone.map(Ink.tone) ?? (isSelected ? .text : .muted),
        attributes: isSelected ? .bold : [])
    }
    guard let tone else { return }
    let icon = (Icon(status: tone) ?? .dot).glyph(in: context.environment)
    canvas.draw(mark: icon, at: Point(x: layout.iconColumn, y: 0), stroke: .tone(tone))
  }

  /// Only the matches within `parts` are marked, since one line may hold millions.
  private func markingMatches(
    in line: StyledLine<RoleStyle>, at index: Int, parts: [LineRow]
  ) -> StyledLine<RoleStyle> {
    let search = state.search
    guard !search.matches.isEmpty, let first = parts.first, let last = parts.last else {
      return line
    }
    let start = state.text.lines.byteRange(ofLine: index).lowerBound
    let lower = start + line.text.offset(atColumn: first.columns.lowerBound)
    let upper = start + line.text.offset(atColumn: last.columns.upperBound)
    func rangeInLine(_ match: Int) -> Range<Int> {
      let range = search.range(ofMatch: match)
      return range.lowerBound - start..<range.upperBound - start
    }
    let visible = search.matches(in: lower..<upper)
    var line = line
    let ground = context.environment.selectionGround
    line.restyle(visible.map(rangeInLine)) {
      $0 = RoleStyle(ink: $0.ink, attributes: .bold, ground: ground)
    }
    if let current = search.current, visible.contains(current) {
      line.restyle([rangeInLine(current)]) {
        $0 = RoleStyle(attributes: [.bold, .underline], ground: .fill(.warning))
      }
    }
    return line
  }

  private func drawEllipses(lineWidth: Int, on row: Canvas) {
    if state.left > 0, lineWidth > 0 { row.draw(mark: .ellipsis, ink: .muted) }
    if lineWidth > state.left + row.size.width {
      row.draw(mark: .ellipsis, at: Point(x: row.size.width - 1, y: 0), ink: .muted)
    }
  }

  // MARK: Marks and bars

  /// The mark is hollow while no line is selected, as in a list.
  private func drawCursor(on canvas: Canvas) {
    let y = layout.row(at: controller.cursor) - controller.top
    guard (0..<layout.code.height).contains(y) else { return }
    let cell = canvas[Rect(x: 0, y: y, width: 1, height: 1)]
    if state.selection != nil {
      return cell.painted(.surface(.tint(.primary))).draw(mark: .cursor, stroke: .focus)
    }
    let tone = controller.options.mark?(controller.cursor.line + controller.options.firstNumber)
    (tone.map { cell.painted(.surface(.tint($0))) } ?? cell).draw(
      mark: .emptyCursor, stroke: .focus)
  }

  /// Shows that there are more rows: with a scroll bar, or an ellipsis if nobody can scroll.
  private func drawOverflow(on canvas: Canvas) {
    let height = layout.code.height
    let top = controller.top
    if layout.hasScrollBar {
      canvas[Rect(x: 0, y: 0, width: canvas.size.width, height: height)]
        .drawScrollBar(showing: top..<top + height, of: layout.rows.rowCount)
    } else if top + height < layout.rows.rowCount {
      canvas.draw(mark: .ellipsis, at: Point(x: canvas.size.width - 1, y: height - 1), ink: .muted)
    }
  }

  private func drawSearchBar(on canvas: Canvas) {
    guard state.showsSearchBar(for: controller.options) else { return }
    // Inside a scroll view the last row may be far away, so a bar that is in use stays in sight.
    let staysInSight = (isFocused || state.isTypingQuery) && !canvas.visibleRows.isEmpty
    let end = staysInSight ? canvas.visibleRows.upperBound : canvas.size.height
    let surface: Surface = canvas.ground == .surface(.surface) ? .raised : .surface
    context.subview(CodeSearchBar(controller: controller))
      .draw(on: canvas[row: end - 1].painted(.surface(surface)).inset(by: Insets(trailing: 1)))
  }

  private func drawCopyConfirmation(on canvas: Canvas) {
    guard context.time < state.confirmsCopyUntil else { return }
    context.redraw(after: state.confirmsCopyUntil - context.time)
    let environment = context.environment
    let words = " \(Icon.success.glyph(in: environment)) \(environment.localized(.codeCopied)) "
    let shown = controller.shownRows
    let row = min(max(layout.row(at: controller.cursor), shown.lowerBound), shown.upperBound - 1)
    let width = words.cellWidth
    canvas[Rect(x: canvas.size.width - width, y: row - controller.top, width: width, height: 1)]
      .painted(.fill(.success)).draw(words)
  }
}
