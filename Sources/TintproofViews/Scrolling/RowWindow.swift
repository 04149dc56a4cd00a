/// The run of rows that a lazy stack has measured, and estimates for the rest.
///
/// Places are counted in lines from the top of the stack. A row's extent is its height and the gap
/// after it. Nothing is stored for rows outside the run, so no operation depends on their number.
struct RowWindow {
  private(set) var count: Int = 0
  private var first: Edge = Edge(row: 0, line: 0)
  private var extents: [Int] = []
  private var bottom: Int = 0
  /// The ends of all that has been scrolled through since the last jump. Its height is known, which
  /// keeps the scroll bar steady on the way back.
  private var seen: (start: Edge, end: Edge)?
  private var estimate: Double = 1
  private var samples: (rows: Int, lines: Int) = (0, 0)

  /// The top of a row.
  private struct Edge {
    var row: Int
    var line: Int
  }

  var rows: Range<Int> { first.row..<first.row + extents.count }
  var lines: Range<Int> { first.line..<bottom }

  /// The extent of all the rows.
  var height: Int {
    let known = seen?.end ?? Edge(row: rows.upperBound, line: bottom)
    return known.line + Int((Double(count - known.row) * estimate).rounded(.up))
  }

  /// Where `row` starts. Outside the run it is an estimate.
  func top(of row: Int) -> Int {
    if row < first.row { return Self.map(row, from: 0..<first.row, to: 0..<max(first.line, 0)) }
    if row < rows.upperBound { return extents[..<(row - first.row)].reduce(first.line, +) }
    return Self.map(row, from: rows.upperBound..<count, to: bottom..<height)
  }

  /// The row at `line`. Outside the run it is an estimate.
  func row(at line: Int) -> Int {
    if line < first.line { return Self.map(line, from: 0..<max(first.line, 0), to: 0..<first.row) }
    var end = first.line
    for (row, extent) in zip(rows, extents) {
      end += extent
      if line < end { return row }
    }
    return min(Self.map(line, from: bottom..<height, to: rows.upperBound..<count), count - 1)
  }

  /// The rows of the run that touch `lines`.
  func rows(in lines: Range<Int>) -> [Int] {
    var top = first.line
    return zip(rows, extents).compactMap { row, extent in
      defer { top += extent }
      return top < lines.upperBound && top + max(extent, 1) > lines.lowerBound ? row : nil
    }
  }

  /// Empties the run, so that it is measured again from `row`, which starts at `line`. After a jump,
  /// nothing is known about the rows around it.
  mutating func restart(at row: Int, line: Int, of count: Int, isJump: Bool) {
    if isJump || count < self.count { seen = nil }
    self.count = count
    first = Edge(row: row, line: line)
    extents = []
    bottom = line
  }

  /// Makes the run the rows that touch `span`, and at least `minimum` lines where there are as many.
  ///
  /// Returns how far the run has been moved, if it turned out that the lines above it were wrong.
  /// Rows outside `sampled` improve the estimate.
  mutating func cover(_ span: Range<Int>, minimum: Int, sampled: Range<Int>, extent: (Int) -> Int)
    -> Int
  {
    let upper = max(span.upperBound, max(span.lowerBound, 0) + minimum)
    while rows.upperBound < count && (bottom < upper || extents.isEmpty) {
      let next = extent(rows.upperBound)
      extents.append(next)
      bottom += next
    }
    let lower = min(span.lowerBound, min(bottom, upper) - minimum)
    var above: [Int] = []
    while first.row > 0 && first.line > lower {
      let next = extent(first.row - 1)
      above.append(next)
      first = Edge(row: first.row - 1, line: first.line - next)
    }
    extents.insert(contentsOf: above.reversed(), at: 0)
    trim(to: lower..<upper)
    updateSeen()
    updateEstimate(skipping: sampled)
    return correctTop()
  }

  private mutating func trim(to span: Range<Int>) {
    var kept = extents[...]
    while kept.count > 1, let extent = kept.first, first.line + extent <= span.lowerBound {
      first = Edge(row: first.row + 1, line: first.line + kept.removeFirst())
    }
    while kept.count > 1, let extent = kept.last, bottom - extent >= span.upperBound {
      bottom -= kept.removeLast()
    }
    extents = Array(kept)
  }

  private mutating func updateSeen() {
    let last = Edge(row: rows.upperBound, line: bottom)
    var (start, end) = seen ?? (first, last)
    if first.row <= start.row || first.line <= start.line { start = first }
    if last.row >= end.row || last.line >= end.line { end = last }
    seen = (start, end)
  }

  private mutating func updateEstimate(skipping sampled: Range<Int>) {
    for (row, extent) in zip(rows, extents) where !sampled.contains(row) {
      samples = (samples.rows + 1, samples.lines + extent)
    }
    // The whole stack must stay well under the height that a scroll view offers.
    let mean = min(
      Double(samples.lines) / Double(max(samples.rows, 1)),
      Double(Size.unbounded / 4) / Double(count))
    // Each change costs a pass and moves the scroll bar, so small ones are ignored.
    if abs(mean - estimate) > estimate / 8 { estimate = mean }
  }

  /// Moves the run if the lines above it are far from what the rows there probably need.
  private mutating func correctTop() -> Int {
    guard var (start, end) = seen else { return 0 }
    let expected = Int((Double(start.row) * estimate).rounded(.up))
    guard start.line < (expected + 1) / 2 || start.line > expected * 2 else { return 0 }
    let shift = expected - start.line
    start.line += shift
    end.line += shift
    seen = (start, end)
    first.line += shift
    bottom += shift
    return shift
  }

  /// The place in `target` that is as far along as `value` is in `source`.
  private static func map(_ value: Int, from source: Range<Int>, to target: Range<Int>) -> Int {
    guard value > source.lowerBound else { return target.lowerBound }
    guard value < source.upperBound else { return target.upperBound }
    let scaled = Double(value - source.lowerBound) * Double(target.count) / Double(source.count)
    return target.lowerBound + Int(scaled)
  }
}
