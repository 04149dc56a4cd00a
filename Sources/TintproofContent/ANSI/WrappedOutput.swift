import TintproofText
import TintproofViews

/// The rows that the lines of an ``ANSIOutput`` take at one width. Row 0 is the first kept line's.
struct WrappedOutput {
  let width: Int

  private var index: RowIndex = RowIndex()
  /// The number of the first line in `index`, which may since have been dropped.
  private var base: Int
  private var firstLine: Int
  private var widest: Int = 0

  init(width: Int, firstLine: Int) {
    self.width = width
    self.firstLine = firstLine
    base = firstLine
  }

  var size: Size { Size(width: min(widest, width), height: firstRow(ofLine: end)) }

  private var end: Int { base + index.lineCount }
  private var droppedRowCount: Int { rowsInIndex(before: firstLine) }

  func firstRow(ofLine number: Int) -> Int { rowsInIndex(before: number) - droppedRowCount }

  /// The numbers of the lines of which any part is on `rows`.
  func lines(inRows rows: Range<Int>) -> Range<Int> {
    let shift = droppedRowCount
    let lines = index.lines(inRows: rows.lowerBound + shift..<rows.upperBound + shift)
    return base + lines.lowerBound..<base + lines.upperBound
  }

  /// Forgets every line outside `numbers`.
  mutating func keep(_ numbers: Range<Int>) {
    guard !numbers.isEmpty, (base..<end).contains(numbers.lowerBound) else {
      self = WrappedOutput(width: width, firstLine: numbers.lowerBound)
      return
    }
    index.removeLines(from: numbers.upperBound - base)
    firstLine = numbers.lowerBound
    // Dropped lines are removed only once they are the majority, which keeps the cost per line flat.
    guard firstLine - base > end - firstLine else { return }
    var kept = RowIndex()
    for line in firstLine - base..<index.lineCount {
      kept.append(rows: index.rows(ofLine: line).count)
    }
    index = kept
    base = firstLine
  }

  mutating func addNewLines(of output: ANSIOutput) {
    for number in end..<output.lineNumbers.upperBound {
      let line = output[line: number]
      if line.bytes.count <= width, line.bytes.allSatisfy(MeasuredLine.isPrintableASCII) {
        widest = max(widest, line.bytes.count)
        index.append(rows: 1)
      } else {
        let measured = MeasuredLine(line)
        widest = max(widest, measured.width)
        index.append(rows: LineWrapping.anywhere.rows(of: measured, width: width).count)
      }
    }
  }

  private func rowsInIndex(before number: Int) -> Int {
    number < end ? index.rows(ofLine: number - base).lowerBound : index.rowCount
  }
}
