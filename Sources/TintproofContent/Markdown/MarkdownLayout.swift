import Tintproof
import TintproofText
import TintproofViews

/// The rows of a document at one width, kept up to date as the document changes.
///
/// An update finds the first block that changed, and within it the first item, line or table row.
/// It drops the rows from there on and adds them again, so text that arrives at the end costs the
/// same however much is above it.
@MainActor
final class MarkdownLayout {
  typealias Blocks = MarkdownCollection<MarkdownBlock>
  typealias HighlighterLookUp = @MainActor (_ code: MarkdownBlock) -> (any Highlighter)?

  /// Where the parts of a block are: its children, its lines or its table rows.
  private final class Outline {
    /// The first row of each part, and then the row after the last part.
    var starts: [Int] = []
    /// For each child, the outline of its own parts.
    var children: [Outline] = []
    var highlights: HighlightCache?
    var table: TableLayout?
  }

  /// The columns of a list's marker and the space after it. Numbers up to 99 fit, so the tenth
  /// item to arrive does not move the first nine.
  private static let markerWidth: Int = 4
  private static let codePadding: Int = 2

  let width: Int
  private(set) var rows: [MarkdownRow] = []

  private let style: MarkdownStyle
  private let outline: Outline = Outline()
  private var blocks: Blocks?
  /// For each row, the greatest extent up to it.
  private var extents: [Int] = []
  /// During an update, the rows from this one on are new.
  private var firstNewRow: Int = 0
  private var highlighter: HighlighterLookUp = { _ in nil }

  init(width: Int, style: MarkdownStyle) {
    self.width = width
    self.style = style
  }

  var size: Size { Size(width: min(extents.last ?? 0, width), height: rows.count) }

  /// Whether the rows would be the same in `other` columns. A view is usually measured in more room
  /// than it is then drawn in.
  func serves(width other: Int) -> Bool { (size.width...width).contains(other) }

  /// The first row of the part at `path`, counting any gap above it.
  func row(at path: MarkdownCut.Path) -> Int {
    guard let part = path.last else { return 0 }
    return path.dropLast().reduce(outline) { $0.children[$1] }.starts[part]
  }

  func update(to newBlocks: Blocks, highlighter: @escaping HighlighterLookUp) {
    defer { blocks = newBlocks }
    guard newBlocks != blocks else { return }
    self.highlighter = highlighter
    // The closure holds the whole environment.
    defer { self.highlighter = { _ in nil } }
    let area = MarkdownArea(width: width, ink: style.ink)
    addFlow(newBlocks, replacing: blocks, outline: outline, in: area)
    extents.removeLast(extents.count - firstNewRow)
    for row in rows[firstNewRow...] { extents.append(max(extents.last ?? 0, row.extent)) }
  }
}

// MARK: Keeping what has not changed

extension MarkdownLayout {
  /// Drops the rows of every part of `outline` from `part` on, and all the rows below them.
  private func dropRows(fromPart part: Int, of outline: Outline) {
    guard !outline.starts.isEmpty else {
      outline.starts = [rows.count]
      return
    }
    firstNewRow = outline.starts[part]
    rows.removeLast(rows.count - firstNewRow)
    outline.starts.removeLast(outline.starts.count - part - 1)
  }

  /// Adds the last `parts` of a block, in place of any that were there.
  private func addParts(_ parts: Range<Int>, of outline: Outline, _ add: (_ part: Int) -> Void) {
    dropRows(fromPart: parts.lowerBound, of: outline)
    for part in parts {
      add(part)
      outline.starts.append(rows.count)
    }
  }

  /// Adds the children of a container that differ from `old`. `add` gets the earlier value of a
  /// child whose rows are still in place, and must then continue them.
  private func addChildren(
    _ children: Blocks, replacing old: Blocks?, outline: Outline,
    add: (_ index: Int, _ old: MarkdownBlock?, _ outline: Outline) -> Void
  ) {
    var kept = old.map(children.commonPrefixCount) ?? 0
    if let old, kept < min(old.count, children.count), canContinue(old[kept], as: children[kept]) {
      add(kept, old[kept], outline.children[kept])
      kept += 1
      outline.starts.replaceSubrange(kept..., with: [rows.count])
    } else {
      dropRows(fromPart: kept, of: outline)
    }
    outline.children.removeLast(outline.children.count - kept)
    for index in kept..<children.count {
      outline.children.append(Outline())
      add(index, nil, outline.children[index])
      outline.starts.append(rows.count)
    }
  }

  /// Whether the parts that two values of a block share are laid out alike in both.
  private func canContinue(_ old: MarkdownBlock, as new: MarkdownBlock) -> Bool {
    guard old.kind == new.kind else { return false }
    return switch new.kind {
    case .code: old.info == new.info
    case .html:
      min(old.lines.count, new.lines.count) > MarkdownBlock.resolvedHTMLLineLimit
        && old.isHTMLComment == new.isHTMLComment
    case .table: old.alignments == new.alignments
    case .quote: MarkdownAlert(quote: old) == MarkdownAlert(quote: new)
    case .item: old.isChecked == new.isChecked
    case .list:
      old.start == new.start && old.isTight == new.isTight
        && Self.markerWidth(of: old) == Self.markerWidth(of: new)
    default: false
    }
  }

  /// Changes those rows of a container, from its `first` on, that this update has added.
  private func changeNewRows(from first: Int, _ change: (inout MarkdownRow) -> Void) {
    for index in max(first, firstNewRow)..<rows.count { change(&rows[index]) }
  }
}

// MARK: Containers

extension MarkdownLayout {
  /// Adds blocks one below another.
  private func addFlow(
    _ blocks: Blocks, replacing old: Blocks?, outline: Outline, in area: MarkdownArea,
    alert: MarkdownAlert? = nil
  ) {
    addChildren(blocks, replacing: old, outline: outline) { index, old, inner in
      if index == 0, let alert { return addOpening(of: alert, paragraph: blocks[0], in: area) }
      let block = blocks[index]
      if let old { return add(block, replacing: old, outline: inner, in: area) }
      // HTML such as a lone `<div>` has no rows, and leaves no gap.
      guard block.kind != .html || block.resolvedHTML?.isEmpty != true else { return }
      let above = (0..<index).last { outline.starts[$0] < outline.starts[$0 + 1] }
      let followsTitle =
        alert != nil && above == 0 && MarkdownAlert.text(ofFirst: blocks[0]).isEmpty
      if let above, !followsTitle, needsGap(between: blocks[above], block, in: area) {
        rows.append(MarkdownRow())
      }
      add(block, replacing: nil, outline: inner, in: area)
    }
  }

  private func needsGap(between above: MarkdownBlock, _ below: MarkdownBlock, in area: MarkdownArea)
    -> Bool
  {
    if below.kind == .heading { return true }
    if above.isFragment { return false }
    // The edge of a code block is already half empty.
    if above.kind == .code || below.kind == .code { return false }
    // A small heading sits on its text, and a nested list hangs from its item's.
    if above.kind == .heading { return above.level <= 2 }
    return !(below.kind == .list && above.kind == .paragraph && area.listDepth > 0)
  }

  private func add(
    _ block: MarkdownBlock, replacing old: MarkdownBlock?, outline: Outline, in area: MarkdownArea
  ) {
    switch block.kind {
    case .heading: addHeading(block, in: area)
    case .thematicBreak: rows.append(area.rule)
    case .code: addCode(block, replacing: old, outline: outline, in: area)
    case .html: addHTML(block, replacing: old, outline: outline, in: area)
    case .table: addTable(block, replacing: old, outline: outline, in: area)
    case .quote: addQuote(block, replacing: old, outline: outline, in: area)
    case .list: addList(block, replacing: old, outline: outline, in: area)
    case .item, .row: addFlow(block.children, replacing: old?.children, outline: outline, in: area)
    default: addProse(block.inlines, as: style.body(ink: area.ink), in: area)
    }
  }

  private func addQuote(
    _ quote: MarkdownBlock, replacing old: MarkdownBlock?, outline: Outline, in area: MarkdownArea
  ) {
    let alert = MarkdownAlert(quote: quote)
    let first = outline.starts.first ?? rows.count
    let indented = area.inset(
      leading: style.metrics.indent, trailing: alert == nil ? 0 : style.metrics.panelPadding)
    var inner = indented ?? area
    if alert == nil { inner.ink = .muted }
    addFlow(quote.children, replacing: old?.children, outline: outline, in: inner, alert: alert)
    if rows.count == first { rows.append(MarkdownRow()) }

    let bar = area.ornament(alert.map { .alert($0.tone) } ?? .quoteBar)
    let fills = indented == nil || alert != nil
    let extent = fills ? inner.extent(filling: 0) : inner.extent(using: MarkdownArea.minimumWidth)
    changeNewRows(from: first) { row in
      if indented != nil { row.ornaments.append(bar) }
      row.extent = max(row.extent, extent)
    }
  }

  private func addOpening(of alert: MarkdownAlert, paragraph: MarkdownBlock, in area: MarkdownArea)
  {
    let title = style.body(ink: .tone(alert.tone)).adding(.bold)
    addProse([.text(style.title(of: alert))], as: title, in: area)
    let text = MarkdownAlert.text(ofFirst: paragraph)
    if !text.isEmpty { addProse(text, as: style.body(ink: area.ink), in: area) }
  }

  private func addList(
    _ list: MarkdownBlock, replacing old: MarkdownBlock?, outline: Outline, in area: MarkdownArea
  ) {
    let width = Self.markerWidth(of: list)
    addChildren(list.children, replacing: old?.children, outline: outline) { index, old, outline in
      if old == nil, index > 0, !list.isTight, list.children[index - 1].children.last?.kind != .code
      {
        rows.append(MarkdownRow())
      }
      let item = list.children[index]
      let marker = ListMarker(
        number: list.start.map { $0 + index }, isChecked: item.isChecked, depth: area.listDepth,
        width: width, style: style)
      addItem(item, marker: marker, replacing: old, outline: outline, in: area)
    }
  }

  private func addItem(
    _ item: MarkdownBlock, marker: ListMarker, replacing old: MarkdownBlock?, outline: Outline,
    in area: MarkdownArea
  ) {
    let indented = area.inset(leading: marker.width)
    var inner = indented ?? area
    inner.listDepth += 1
    let firstAdded = rows.count
    // With no room to hang beside the text, the marker goes above it.
    if indented == nil, old == nil {
      addProse([.text(marker.text)], as: style.body(ink: .muted), in: area)
    }
    let first = outline.starts.first ?? rows.count
    addFlow(item.children, replacing: old?.children, outline: outline, in: inner)

    guard indented != nil else {
      return changeNewRows(from: old == nil ? firstAdded : first) {
        $0.extent = max($0.extent, area.extent(filling: 0))
      }
    }
    if rows.count == first { rows.append(MarkdownRow()) }
    let marked = rows[first].isTopOfPanel ? first + 1 : first
    guard marked >= firstNewRow else { return }
    rows[marked].ornaments += marker.ornaments(in: area)
    rows[marked].extent = max(rows[marked].extent, inner.extent(using: MarkdownArea.minimumWidth))
  }

  private static func markerWidth(of list: MarkdownBlock) -> Int {
    guard let start = list.start else { return markerWidth }
    return max(markerWidth, "\(start + list.children.count - 1). ".utf8.count)
  }
}

// MARK: Leaves

extension MarkdownLayout {
  private func addProse(_ inlines: [MarkdownInline], as prose: ProseStyle, in area: MarkdownArea) {
    addProse(ProseBuilder.lines(of: inlines, as: prose, style: style), in: area)
  }

  private func addProse(_ lines: [MarkdownLine], in area: MarkdownArea) {
    rows += lines.segments(x: area.x, width: area.width).map(area.row)
  }

  /// The first level is underlined, and a line runs on from the second.
  private func addHeading(_ heading: MarkdownBlock, in area: MarkdownArea) {
    addProse(heading.inlines, as: style.heading(level: heading.level, ink: area.ink), in: area)
    let last = rows.count - 1
    let used = rows[last].segments.first?.width ?? 0
    if heading.level == 1 {
      var underline = area.rule
      underline.ornaments.insert(area.ornament(.accent(width: used)), at: 0)
      rows.append(underline)
    } else if heading.level == 2 {
      rows[last].ornaments.append(area.ornament(.rule, offset: used + 1))
      rows[last].extent = area.extent(filling: used)
    }
  }

  private func addHTML(
    _ block: MarkdownBlock, replacing old: MarkdownBlock?, outline: Outline, in area: MarkdownArea
  ) {
    if let blocks = block.resolvedHTML {
      return addFlow(
        MarkdownDocument(blocks: blocks).blocks, replacing: nil, outline: outline, in: area)
    }
    let kept = old.map { block.lines.commonPrefixCount(with: $0.lines) } ?? 0
    let prose = style.body(ink: block.isHTMLComment ? .muted : area.ink)
    addParts(kept..<block.lines.count, of: outline) { index in
      addProse([ProseBuilder.line(ofHTML: block.lines[index], as: prose, style: style)], in: area)
    }
  }

  private func addCode(
    _ block: MarkdownBlock, replacing old: MarkdownBlock?, outline: Outline, in area: MarkdownArea
  ) {
    let padded = area.inset(leading: Self.codePadding, trailing: Self.codePadding)
    let inner = padded ?? area
    func row(_ part: MarkdownRow.PanelPart, _ segments: [MarkdownRow.Segment] = []) -> MarkdownRow {
      MarkdownRow(
        segments: segments, ornaments: [area.ornament(.panel(part, hasSides: padded != nil))],
        extent: inner.extent(filling: segments.first?.part.columns.count ?? 0))
    }

    let kept = old.map { block.lines.commonPrefixCount(with: $0.lines) } ?? 0
    let lines = block.lines.lazy.map { $0[...] }
    var highlights =
      outline.highlights.take() ?? HighlightCache(highlighter(block))
    highlights.invalidate(from: kept)
    if old == nil { rows.append(row(.top)) }
    addParts(kept..<lines.count, of: outline) { index in
      let spans = highlights.spans(ofLine: index, in: lines).map {
        StyledLine.Span(range: $0.range, style: MarkdownSpanStyle(ink: $0.kind.ink))
      }
      let line = MarkdownLine(MeasuredLine(lines[index]), spans: spans)
      for part in LineWrapping.code.rows(of: line.text, width: inner.width) {
        rows.append(row(.middle, [.init(line: line, part: part, x: inner.x, width: inner.width)]))
      }
    }
    outline.highlights = highlights
    if lines.isEmpty { rows.append(row(.middle)) }
    rows.append(row(.bottom))
  }

  private func addTable(
    _ block: MarkdownBlock, replacing old: MarkdownBlock?, outline: Outline, in area: MarkdownArea
  ) {
    let shared = old.map { block.children.commonPrefixCount(with: $0.children) } ?? 0
    var table = outline.table.take() ?? TableLayout(style: style, area: area)
    let kept = table.update(to: block, keeping: shared)
    addParts(kept..<block.children.count, of: outline) { rows += table.rows(ofRow: $0) }
    outline.table = table
  }
}
