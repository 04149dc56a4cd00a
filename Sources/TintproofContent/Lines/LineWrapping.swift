/// The part of a line that is drawn on one row.
struct LineRow: Equatable {
  /// The columns of the unwrapped line.
  var columns: Range<Int>
  /// The blank columns before them.
  var indent: Int = 0
}

/// How a line that is too long is broken into rows.
enum LineWrapping {
  /// At the last column, as a terminal does.
  case anywhere
  /// After a space or a comma where one is near, with the later rows indented below the first.
  case code

  /// The columns by which the later rows of code are indented beyond the first.
  private static let hangingIndent: Int = 2

  /// The rows of `line` in `width` columns. There is always at least one. This reads the whole
  /// line, so keep the result between frames.
  func rows(of line: MeasuredLine, width: Int) -> [LineRow] {
    let total = line.width
    guard total > width, width > 0 else { return [LineRow(columns: 0..<total)] }
    let laterIndent = self == .code ? min(Self.indent(of: line) + Self.hangingIndent, width / 3) : 0
    var rows: [LineRow] = []
    var start = 0
    while start < total {
      let indent = rows.isEmpty ? 0 : laterIndent
      let limit = start + width - indent
      let end = limit >= total ? total : rowEnd(in: start..<limit, of: line)
      rows.append(LineRow(columns: start..<end, indent: indent))
      start = end
    }
    return rows
  }

  private func rowEnd(in columns: Range<Int>, of line: MeasuredLine) -> Int {
    let limit = line.offset(atColumn: columns.upperBound)
    var end = limit
    if self == .code {
      // A break in the first half would waste most of the row.
      let middle = line.offset(atColumn: columns.lowerBound + columns.count / 2)
      let last = line.bytes[middle..<limit].lastIndex(where: Self.allowsBreakAfter)
      end = last.map { $0 + 1 } ?? limit
    }
    let column = line.column(at: end)
    // A tab or a wide character may be wider than the row.
    return column > columns.lowerBound ? column : columns.upperBound
  }

  private static func allowsBreakAfter(_ byte: UInt8) -> Bool {
    byte == UInt8(ascii: " ") || byte == UInt8(ascii: ",")
  }

  private static func indent(of line: MeasuredLine) -> Int {
    let first = line.bytes.firstIndex { $0 != UInt8(ascii: " ") && $0 != UInt8(ascii: "\t") }
    return line.column(at: first ?? 0)
  }
}
