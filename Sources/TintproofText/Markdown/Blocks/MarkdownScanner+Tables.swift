/// Table rows, read from the content of a line.
extension MarkdownScanner {
  /// A view lays out every column of every row, so without a limit a short text could need a
  /// quadratic number of cells.
  static let columnLimit: Int = 128

  /// The text of the cells, or of one more than the limit if there are too many.
  var tableCells: [[UInt8]] {
    var line: MarkdownScanner = self
    var cells: [[UInt8]] = []
    _ = line.take("|")
    line.skipSpacing()
    while !line.isAtEnd, cells.count <= Self.columnLimit {
      cells.append(line.takeCell())
      line.skipSpacing()
    }
    return cells
  }

  /// The columns, if this is the delimiter row under a table's header.
  var tableAlignments: [MarkdownBlock.ColumnAlignment]? {
    var line: MarkdownScanner = self
    var columns: [MarkdownBlock.ColumnAlignment] = []
    _ = line.take("|")
    line.skipSpacing()
    repeat {
      let isLeading: Bool = line.take(":")
      guard line.skip(while: { $0 == "-" }) > 0, columns.count < Self.columnLimit else {
        return nil
      }
      let isTrailing: Bool = line.take(":")
      columns.append(
        isLeading ? (isTrailing ? .center : .leading) : isTrailing ? .trailing : .automatic)
      line.skipSpacing()
      guard line.take("|") || line.isAtEnd else { return nil }
      line.skipSpacing()
    } while !line.isAtEnd
    return columns
  }

  /// An escaped pipe loses its backslash here, so that it does even in a code span.
  private mutating func takeCell() -> [UInt8] {
    var cell: [UInt8] = []
    while true {
      let start: Int = position
      skip { $0 != "|" }
      let end: Int = position
      guard take("|"), self[end - 1] == "\\" else { return cell + bytes[start..<end] }
      cell += bytes[start..<end - 1]
      cell.append(bytes[end])
    }
  }
}
