/// The rows that each item of a diff takes at one width.
struct DiffLayout {
  let outline: DiffOutline
  let style: DiffStyle
  let width: Int
  private(set) var rows: RowIndex = RowIndex()

  init(_ outline: DiffOutline, hunks: [MeasuredHunk], style: DiffStyle, width: Int) {
    self.outline = outline
    self.style = style
    self.width = width
    let whole = style.codeWidth(in: width, isSplit: false)
    let half = style.codeWidth(in: width, isSplit: true)
    for item in outline.items {
      switch item {
      case .line(let hunk, let index):
        rows.append(rows: hunks[hunk].rowCount(ofLine: index, width: whole))
      case .pair(let hunk, let old, let new):
        let count = { (index: Int?) in index.map { hunks[hunk].rowCount(ofLine: $0, width: half) } }
        rows.append(rows: max(count(old) ?? 0, count(new) ?? 0))
      case .text(let text):
        let width = style.textWidth(in: width)
        rows.append(rows: LineWrapping.code.rows(of: MeasuredLine(text), width: width).count)
      case .blank, .header, .note, .gap:
        rows.append(rows: 1)
      }
    }
  }

  /// The width that shows every line without wrapping.
  var unwrappedWidth: Int {
    max(
      style.width(showing: outline.widestWhole, isSplit: false),
      style.isSideBySide ? style.width(showing: outline.widestSplit, isSplit: true) : 0)
  }

  /// The file that `row` belongs to, unless it is between two files.
  func file(atRow row: Int) -> Int? {
    let item = rows.line(atRow: row)
    guard item < outline.items.count else { return nil }
    switch outline.items[item] {
    case .blank, .text: return nil
    default: return outline.files.partitionPoint { $0 > item } - 1
    }
  }

  /// The row to scroll to for the next of `stops`, or with a negative `step` for the one before.
  func row(ofStop step: Int, among stops: KeyPath<DiffOutline, [Int]>, from top: Int) -> Int? {
    let items = outline[keyPath: stops]
    // A hunk stops on the second row, below the header of its file.
    let headerRows = stops == \.files ? 0 : 1
    func row(of item: Int) -> Int { rows.rows(ofLine: item).lowerBound - headerRows }
    if step > 0 {
      return items.dropFirst(items.partitionPoint { row(of: $0) > top }).first.map(row)
    }
    return items.prefix(items.partitionPoint { row(of: $0) >= top }).last.map(row) ?? 0
  }

  /// The row that shows what `row` showed in another layout of the same patch.
  func row(matching row: Int, in other: DiffLayout) -> Int {
    let item = other.rows.line(atRow: row)
    guard item < other.outline.items.count else { return row }
    let hunk = other.outline.hunks.partitionPoint { $0 > item } - 1
    guard hunk >= 0 else { return rows.rows(ofLine: item).lowerBound }
    // A hunk has fewer items side by side, so go to the same share of it.
    let before = other.items(fromHunk: hunk)
    let after = items(fromHunk: hunk)
    let match = after.lowerBound + (item - before.lowerBound) * after.count / before.count
    return rows.rows(ofLine: min(match, outline.items.count - 1)).lowerBound
  }

  /// The items from the start of a hunk to the start of the next.
  private func items(fromHunk hunk: Int) -> Range<Int> {
    outline.hunks[hunk]..<(outline.hunks.dropFirst(hunk + 1).first ?? outline.items.count)
  }
}
