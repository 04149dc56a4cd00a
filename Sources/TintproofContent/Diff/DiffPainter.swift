import Tintproof
import TintproofText
import TintproofViews

/// Draws the items of a diff for one frame.
@MainActor
struct DiffPainter {
  private let document: DiffDocument
  private let style: DiffStyle
  /// The columns by which the view is scrolled sideways.
  private let shift: Int
  private let context: ViewContext
  private let environment: EnvironmentValues
  /// The hunk whose lines are being drawn.
  private var current: (index: Int, styled: StyledHunk)?

  init(document: DiffDocument, style: DiffStyle, shift: Int, context: ViewContext) {
    self.document = document
    self.style = style
    self.shift = shift
    self.context = context
    environment = context.environment
  }

  mutating func draw(_ item: DiffOutline.Item, on canvas: Canvas) {
    switch item {
    case .blank: break
    case .text(let text): draw(text: text, on: canvas)
    case .header(let file): DiffHeader(document.patch.files[file], in: environment).draw(on: canvas)
    case .note(let file):
      let note: Phrase = document.patch.files[file].isBinary ? .diffBinary : .diffEmptyFile
      draw(note: environment.localized(note), on: canvas, isSplit: style.isSideBySide)
    case .gap(let hunk): drawGap(above: document.hunks[hunk].hunk, on: canvas)
    case .line(let hunk, let index): draw(line: index, ofHunk: hunk, half: nil, on: canvas)
    case .pair(let hunk, let old, let new): draw(old: old, new: new, ofHunk: hunk, on: canvas)
    }
  }

  /// Call this after the last item.
  func finish() {
    current?.styled.catchUp(in: context)
  }

  // MARK: Between the lines

  private func draw(text: String, on canvas: Canvas) {
    var base = RoleStyle()
    if ["commit ", "Subject: "].contains(where: text.hasPrefix) {
      base.attributes = .bold
    } else if ["Author: ", "Date: ", "Merge: ", "From ", "From: "].contains(where: text.hasPrefix) {
      base.ink = .muted
    }
    let line = StyledLine(MeasuredLine(text), base: base)
    let rows = LineWrapping.code.rows(of: line.text, width: style.textWidth(in: canvas.size.width))
    let area = canvas.inset(by: Insets(columns: DiffStyle.margin, rows: 0))
    draw(line, rows: rows, shift: shift, on: area)
  }

  private func draw(note: String, on canvas: Canvas, isSplit: Bool) {
    canvas.inset(by: Insets(leading: style.gutterWidth(isSplit: isSplit)))
      .draw(note, alignment: .leading, ink: .muted, attributes: .italic)
  }

  /// A broken line, with the declaration that the hunk is in.
  private func drawGap(above hunk: Patch.Hunk, on canvas: Canvas) {
    let end = canvas.size.width - DiffStyle.margin
    let rule = Rect(x: DiffStyle.margin, y: 0, width: max(end - DiffStyle.margin, 0), height: 1)
    canvas.fill(rule, with: .hunkRule, stroke: .border)
    guard !hunk.heading.isEmpty else { return }
    let start = style.gutterWidth(isSplit: style.isSideBySide) - 1
    // No window is wide enough for more, and measuring the rest would slow every frame.
    let heading = String(hunk.heading.unicodeScalars.prefix(1000))
    let shown = heading.truncated(toWidth: end - start - 2, ellipsis: canvas.glyph(of: .ellipsis))
    canvas.draw(" \(shown) ", at: Point(x: start, y: 0), ink: .muted)
  }

  // MARK: Lines

  private enum Half {
    case old, new
  }

  private mutating func draw(old: Int?, new: Int?, ofHunk hunk: Int, on canvas: Canvas) {
    var place = canvas.bounds
    place.size.width = style.sideWidth(in: canvas.size.width)
    if let old { draw(line: old, ofHunk: hunk, half: .old, on: canvas[place]) }
    if !environment.paintsSurfaces {
      canvas.inset(by: Insets(leading: place.width)).drawLine(along: .vertical, style: .light)
    }
    place = place.offset(x: place.width + DiffStyle.dividerWidth)
    if let new { draw(line: new, ofHunk: hunk, half: .new, on: canvas[place]) }
  }

  private mutating func draw(line index: Int, ofHunk hunk: Int, half: Half?, on canvas: Canvas) {
    let line = document.hunks[hunk].lines[index]
    let isSplit = half != nil
    let gutter = style.gutterWidth(isSplit: isSplit)
    let ready = styledHunk(hunk).line(
      at: index, isOld: half == .old || line.kind == .removed,
      width: style.wraps ? max(canvas.size.width - gutter - DiffStyle.margin, 1) : .max)

    // The line's ground also fills the rows that a longer partner takes.
    let ground: Surface = line.kind == .added ? .diffAdded : .diffRemoved
    let area = line.kind == .context ? canvas : canvas.painted(.surface(ground))
    if half != .new { draw(number: line.oldNumber, column: 0, on: area) }
    if half != .old { draw(number: line.newNumber, column: isSplit ? 0 : 1, on: area) }
    for row in area.visibleRows.clamped(to: ready.rows.indices) where line.kind != .context {
      drawSigns(of: line, at: Point(x: style.signColumn(isSplit: isSplit), y: row), on: area)
    }
    // Both halves are too narrow by the same amount, so each takes half of the scrolling.
    draw(
      ready.styled, rows: ready.rows, shift: isSplit ? (shift + 1) / 2 : shift,
      on: area.inset(by: Insets(leading: gutter, trailing: DiffStyle.margin)))
    guard line.ending == .missing else { return }
    draw(
      note: environment.localized(.diffNoNewline), on: area[row: ready.rows.count], isSplit: isSplit
    )
  }

  private mutating func styledHunk(_ index: Int) -> StyledHunk {
    if let current, current.index == index { return current.styled }
    finish()
    let styled = document.styledHunk(index, in: environment)
    current = (index, styled)
    return styled
  }

  private func draw(number: Int?, column: Int, on canvas: Canvas) {
    guard let number, style.numberWidth > 0 else { return }
    let digits = String(number)
    let end = DiffStyle.margin + (column + 1) * style.numberWidth - 1
    canvas.draw(digits, at: Point(x: end - digits.utf8.count, y: 0), ink: .muted)
  }

  private func drawSigns(of line: Patch.Line, at point: Point, on canvas: Canvas) {
    let isAdded = line.kind == .added
    let signs = line.mergeSigns.isEmpty ? "+" : line.mergeSigns
    for (offset, sign) in signs.utf8.enumerated() where sign != UInt8(ascii: " ") {
      canvas.draw(
        mark: isAdded ? Mark.added : .removed, at: Point(x: point.x + offset, y: point.y),
        stroke: .tone(isAdded ? .success : .error), attributes: .bold)
    }
  }

  private func draw(_ line: StyledLine<RoleStyle>, rows: [LineRow], shift: Int, on canvas: Canvas) {
    guard style.wraps else { return line.draw(on: canvas, fromColumn: shift) }
    for row in canvas.visibleRows.clamped(to: rows.indices) {
      line.draw(rows[row], on: canvas[row: row])
    }
  }
}
