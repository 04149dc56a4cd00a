/// A band of whole rows that the terminal can move, so that they need not be written again.
struct Scroll: Equatable {
  /// About the bytes that a scroll itself takes.
  private static let overhead: Int = 32

  let rows: Range<Int>
  /// How many rows the band moves up. It is negative for a move down.
  let distance: Int

  /// The row that is at `y` after the scroll. It is nil for a row that comes in blank.
  func source(ofRow y: Int) -> Int? {
    guard rows.contains(y) else { return y }
    return rows.contains(y + distance) ? y + distance : nil
  }
}

extension Scroll {
  /// Finds a scroll that saves bytes. Rows need not match exactly, because a sidebar or a scroll bar
  /// stays where it is.
  ///
  /// - Parameter changed: The rows in which the frames differ.
  init?(from old: PennedFrame, to new: PennedFrame, changed: [Int]) {
    guard changed.count > 2, let first = changed.first, let last = changed.last,
      !new.isRecolored(from: old)
    else { return nil }
    let band = first..<last + 1
    // One sample could be the selected row, or a row that has just come in.
    let samples = [changed[changed.count / 3], changed[changed.count * 2 / 3]]
      // A row that has only changed colour has not moved.
      .filter { !new[$0].hasGlyphs(of: old[$0]) }
    let distances = Set(samples.compactMap { Self.distance(toRow: $0, in: band, old, new) })
    let best = distances.sorted().map { Self.best(in: band, distance: $0, old, new) }
      .max { $0.saving < $1.saving }
    guard let best, best.saving > Self.overhead else { return nil }
    self = best.scroll
  }

  /// How far below row `y` the old row is that looks most like it, if any halves its cost.
  private static func distance(
    toRow y: Int, in band: Range<Int>, _ old: PennedFrame, _ new: PennedFrame
  ) -> Int? {
    let row = new[y]
    var best: (distance: Int?, cost: Int) = (nil, row.cost(over: old[y]) / 2)
    for step in 1..<band.count {
      for distance in [step, -step] where band.contains(y + distance) {
        let cost = row.cost(over: old[y + distance], upTo: best.cost)
        if cost < best.cost { best = (distance, cost) }
      }
    }
    return best.distance
  }

  /// The part of `band` that gains most from moving by `distance`, and the bytes that it saves.
  private static func best(
    in band: Range<Int>, distance: Int, _ old: PennedFrame, _ new: PennedFrame
  ) -> (scroll: Scroll, saving: Int) {
    let stayingCosts = band.map { new[$0].cost(over: old[$0]) }
    func saving(inRow y: Int, over row: PennedRow) -> Int {
      stayingCosts[y - band.lowerBound] - new[y].cost(over: row)
    }
    // Kadane's algorithm finds the run of moved rows with the greatest sum.
    var run = (start: band.lowerBound, saving: 0)
    var best = (moved: 0..<0, saving: 0)
    for y in band where band.contains(y + distance) {
      if run.saving <= 0 { run = (y, 0) }
      run.saving += saving(inRow: y, over: old[y + distance])
      if run.saving > best.saving { best = (run.start..<y + 1, run.saving) }
    }
    let (start, end) = (best.moved.lowerBound, best.moved.upperBound)
    let scroll = Scroll(rows: start + min(distance, 0)..<end + max(distance, 0), distance: distance)
    guard best.saving > 0 else { return (scroll, 0) }
    let blanks = scroll.rows.filter { !best.moved.contains($0) }
    return (scroll, blanks.reduce(best.saving) { $0 + saving(inRow: $1, over: .blank) })
  }
}
