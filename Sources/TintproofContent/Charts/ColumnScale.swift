/// Where the values of a chart lie across its plot.
///
/// Lines and areas run from edge to edge. With bars, the plot is cut into equal slots, and lines
/// pass through their middles.
struct ColumnScale {
  /// The number of groups of bars. With too many values, several share one.
  private(set) var slots: Int = 0
  /// The columns from one slot to the next.
  private(set) var pitch: Int = 0
  /// The columns from the first value to the last.
  private(set) var span: Range<Int>

  private let count: Int
  private var barWidth: Int = 1
  private var firstBar: Int = 0

  /// Wider bars look like panels.
  private static let widestBar: Int = 8

  /// Lays out `count` values in `width` columns, with `barsPerSlot` side by side for each.
  init(count: Int, width: Int, barsPerSlot: Int) {
    self.count = count
    span = count > 1 ? 0..<width : width / 2..<width / 2 + 1
    guard barsPerSlot > 0, count > 0, width > 0 else { return }
    if barsPerSlot == 1, count * 2 > width + 1 {
      // There is no room for gaps, so the bars touch, as in a histogram.
      slots = width
      pitch = 1
      span = width / count / 2..<width - width / count / 2
      return
    }
    // The last slot needs no gap after it.
    slots = max(min(count, (width + 1) / (barsPerSlot + 1)), 1)
    pitch = (width + 1) / slots
    barWidth = min(max((pitch - max((pitch + 1) / 4, 1)) / barsPerSlot, 1), Self.widestBar)
    let group = barWidth * barsPerSlot
    firstBar = max(width - (slots - 1) * pitch - group, 0) / 2
    let middle = firstBar + group / 2
    span = middle..<middle + (slots - 1) * pitch + 1
  }

  /// The columns of the bar at `place` in a slot.
  func columns(ofSlot slot: Int, place: Int) -> Range<Int> {
    let start = firstBar + slot * pitch + place * barWidth
    return start..<start + barWidth
  }

  /// The column that is a `fraction` of the way from the first value to the last.
  func column(at fraction: Double) -> Int {
    span.lowerBound + Int((fraction * Double(span.count - 1)).rounded())
  }

  /// The column of the value at `index`.
  func column(ofValue index: Int) -> Int { column(at: Double(index) / Double(max(count - 1, 1))) }
}
