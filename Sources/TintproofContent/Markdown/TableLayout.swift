import Tintproof
import TintproofText

/// Fits a Markdown table into an area: as columns if they can be read, and otherwise as one record
/// for each row.
struct TableLayout {
  private typealias Cell = [MarkdownLine]

  /// The widths that a column could use.
  private struct Demand: Equatable {
    /// Enough for its longest word.
    var least: Int = 1
    /// Enough for no cell to wrap.
    var most: Int = 1
  }

  private enum Plan: Equatable {
    case columns(widths: [Int], gap: Int, wraps: Bool)
    /// Each value is beside its header, or below it if there is no `labelWidth`.
    case records(labelWidth: Int?)
  }

  /// A longer word, such as an address, is broken so that the table can keep its columns.
  private static let wordLimit: Int = 20
  /// A longer header is shown only in the first record, or the output could grow quadratically.
  private static let repeatedHeaderByteLimit: Int = 256
  private static let gap: Int = 3
  private static let narrowGap: Int = 2

  private let style: MarkdownStyle
  private let area: MarkdownArea
  private var alignments: [MarkdownBlock.ColumnAlignment] = []
  /// The header is first. A row may have fewer cells than there are columns.
  private var cells: [[Cell]] = []
  /// For each row, the demands of the columns down to it. Equal ones share their storage.
  private var demands: [[Demand]] = []
  private var plan: Plan = .records(labelWidth: nil)

  init(style: MarkdownStyle, area: MarkdownArea) {
    self.style = style
    self.area = area
  }

  /// Takes a table whose first `shared` rows are as before. Returns how many rows still look the
  /// same, which is none if the columns have moved.
  mutating func update(to table: MarkdownBlock, keeping shared: Int) -> Int {
    let (oldPlan, hadBody) = (plan, cells.count > 1)
    alignments = table.alignments
    cells.removeLast(cells.count - shared)
    demands.removeLast(demands.count - shared)
    for row in table.children[shared...] { append(row) }
    plan = makePlan(for: demands.last ?? [])
    return plan == oldPlan && hadBody == (cells.count > 1) ? shared : 0
  }

  /// The rows on the screen of the table's row at `index`.
  func rows(ofRow index: Int) -> [MarkdownRow] {
    switch plan {
    case .columns(let widths, let gap, let wraps):
      let total = widths.reduce(0, +) + gap * max(widths.count - 1, 0)
      let rule = MarkdownRow(
        ornaments: [area.ornament(.tableRule(width: total, isStrong: index == 0))],
        extent: gap == Self.gap ? area.extent(using: total) : area.extent(filling: total))
      let text = rows(of: cells[index], widths: widths, gap: gap, alignments: alignments)
      // Without a line between them, rows that wrap would run together.
      return index == 0 ? text + [rule] : index > 1 && wraps ? [rule] + text : text
    case .records(let labelWidth):
      return record(at: index, labelWidth: labelWidth)
    }
  }

  private mutating func append(_ row: MarkdownBlock) {
    let prose = style.body(ink: area.ink).adding(cells.isEmpty ? .bold : [])
    let row = row.children.map { ProseBuilder.lines(of: $0.inlines, as: prose, style: style) }
    var columns = demands.last ?? Array(repeating: Demand(), count: alignments.count)
    for (column, cell) in zip(columns.indices, row) {
      var demand = columns[column]
      for line in cell where line.text.width > demand.least {
        demand.least = max(demand.least, min(line.text.longestWord, Self.wordLimit))
        demand.most = max(demand.most, line.text.width)
      }
      if demand != columns[column] { columns[column] = demand }
    }
    cells.append(row)
    demands.append(columns)
  }

  private func makePlan(for demands: [Demand]) -> Plan {
    let gaps = max(demands.count - 1, 0)
    let most = demands.map(\.most)
    if most.reduce(0, +) + gaps * Self.gap <= area.width {
      return .columns(widths: most, gap: Self.gap, wraps: false)
    }
    // A column of short words is hard to read if it is as narrow as they are.
    let least = demands.map { max($0.least, min($0.most, MarkdownArea.minimumWidth)) }
    let spare = area.width - gaps * Self.narrowGap - least.reduce(0, +)
    guard spare >= 0 else {
      let label = cells.first?.joined().map(\.text.width).max() ?? 0
      let labelWidth = max(min(label, area.width / 3), 1)
      let fits =
        area.inset(leading: labelWidth + Self.narrowGap) != nil
        && cells.first?.joined().allSatisfy { $0.text.longestWord <= labelWidth } == true
      return .records(labelWidth: fits ? labelWidth : nil)
    }
    let widths = Self.widen(least, towards: most, by: spare)
    return .columns(widths: widths, gap: Self.narrowGap, wraps: widths != most)
  }

  /// Gives each spare column of the screen to the narrowest column that still wraps.
  private static func widen(_ widths: [Int], towards most: [Int], by spare: Int) -> [Int] {
    var widths = widths
    for _ in 0..<spare {
      let wrapping = widths.indices.filter { widths[$0] < most[$0] }
      guard let narrowest = wrapping.min(by: { widths[$0] < widths[$1] }) else { break }
      widths[narrowest] += 1
    }
    return widths
  }

  private func rows(
    of cells: [Cell], widths: [Int], gap: Int, alignments: [MarkdownBlock.ColumnAlignment]
  ) -> [MarkdownRow] {
    var rows = [MarkdownRow()]
    var x = area.x
    for (cell, (width, alignment)) in zip(cells, zip(widths, alignments)) {
      for (y, var segment) in cell.segments(x: x, width: width).enumerated() {
        let slack = max(width - segment.width, 0)
        segment.x += alignment == .trailing ? slack : alignment == .center ? slack / 2 : 0
        if y == rows.count { rows.append(MarkdownRow()) }
        rows[y].segments.append(segment)
      }
      x += width + gap
    }
    return rows
  }

  /// The cells of one row, each with its header. The first record also shows the headers of the
  /// cells that it lacks, so that every header is seen.
  private func record(at index: Int, labelWidth: Int?) -> [MarkdownRow] {
    guard index > 0 || cells.count == 1 else { return [] }
    let values = index > 0 ? cells[index] : []
    var rows = index > 1 ? [area.rule] : []
    for column in 0..<(index > 1 ? values.count : alignments.count) {
      let label = label(ofColumn: column, isRepeat: index > 1)
      let value = column < values.count ? values[column] : []
      if let labelWidth {
        rows += self.rows(
          of: [label, value], widths: [labelWidth, area.width - labelWidth - Self.narrowGap],
          gap: Self.narrowGap, alignments: [.leading, .leading])
      } else {
        let inner = area.inset(leading: Self.narrowGap) ?? area
        rows += label.segments(x: area.x, width: area.width).map(area.row)
        rows += value.segments(x: inner.x, width: inner.width).map(inner.row)
      }
    }
    for y in rows.indices { rows[y].extent = area.extent(using: area.width) }
    return rows
  }

  private func label(ofColumn column: Int, isRepeat: Bool) -> Cell {
    guard column < cells[0].count else { return [] }
    let header = cells[0][column]
    guard isRepeat else { return header }
    return header.prefix(2).filter { $0.text.bytes.count <= Self.repeatedHeaderByteLimit }
  }
}
