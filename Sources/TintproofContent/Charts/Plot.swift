import Tintproof
import TintproofViews

/// Draws the series of a chart between its axes: areas, then bars, then lines.
@MainActor
struct Plot {
  let canvas: Canvas
  let data: ChartData
  let styles: [SeriesStyle]
  let xScale: ColumnScale
  let yScale: ValueScale
  let isMirrored: Bool

  func draw() {
    let areas = data.indexes(of: .area)
    // A cell of braille has one colour, so it cannot show where two areas meet. Blocks can, but they
    // need a row above the baseline.
    if areas.count == 1 || yScale.rows == 1, areas.allSatisfy({ styles[$0].pen == .dots }) {
      drawDots(of: areas, isShaded: true)
    } else {
      drawFills(of: areas, count: xScale.span.count) { xScale.span.dropFirst($0).prefix(1) }
    }
    let bars = data.indexes(of: .bar)
    for (place, group) in (data.isStacked ? [bars] : bars.map { [$0] }).enumerated() {
      drawFills(of: group, count: xScale.slots) { xScale.columns(ofSlot: $0, place: place) }
    }
    let lines = data.indexes(of: .line)
    drawDots(of: lines.filter { styles[$0].pen == .dots }, isShaded: false)
    for line in lines.reversed() where styles[line].pen != .dots { drawCells(ofLine: line) }
  }

  private func point(x: Int, row: Int) -> Point { Point(x: x, y: yScale.rows - 1 - row) }
}

// MARK: Lines and areas in braille

extension Plot {
  /// The dots that a series passes through in each column of dots.
  private typealias Trace = (stroke: Stroke, dots: [ClosedRange<Int>?])

  private func drawDots(of indexes: [Int], isShaded: Bool) {
    guard !indexes.isEmpty else { return }
    let traces: [Trace] = indexes.map { index in
      let envelopes = data.envelopes(of: index, columns: xScale.span.count * 2)
      let dots = envelopes.map { $0.map { yScale.dot(of: $0.low)...yScale.dot(of: $0.high) } }
      return (styles[index].stroke, dots)
    }
    var grid = BrailleGrid(size: canvas.size, isMirrored: isMirrored)
    if isShaded { shade(under: traces, in: &grid) }
    // The first series usually matters most, so it goes on top.
    var lonePoints: [(place: Point, stroke: Stroke)] = []
    for trace in traces.reversed() {
      for run in trace.dots.indices.split(whereSeparator: { trace.dots[$0] == nil }) {
        let dots = run.flatMap { x in trace.dots[x].map { $0.map { Point(x: x, y: $0) } } ?? [] }
        // A value with a gap on each side would be a dot or two, which is easy to miss.
        if dots.count <= 2, let dot = dots.first {
          let place = point(x: xScale.span.lowerBound + dot.x / 2, row: dot.y / 4)
          lonePoints.append((place, trace.stroke))
          continue
        }
        for dot in dots {
          grid.set(x: xScale.span.lowerBound * 2 + dot.x, y: dot.y, stroke: trace.stroke)
        }
      }
    }
    grid.draw(on: canvas)
    for (place, stroke) in lonePoints { canvas.draw(mark: .point, at: place, stroke: stroke) }
  }

  /// Sets the dots between zero and each trace. Where areas overlap the lowest shows, so
  /// none is hidden. The shading runs towards zero, so that the lowest also wins a shared cell.
  private func shade(under traces: [Trace], in grid: inout BrailleGrid) {
    let zero = yScale.rows > 1 ? yScale.baseline * 4 + 2 : yScale.dot(of: 0)
    // A line takes each cell that it crosses, which would cut a gap in solid shading. A stipple has
    // two dots to a cell, as a level line does.
    let isStippled = yScale.rows > 1 && !data.indexes(of: .line).isEmpty
    for y in Array(0..<zero) + (zero..<yScale.rows * 4).reversed() {
      for x in 0..<xScale.span.count * 2 where !isStippled || y == zero || y % 4 == x % 2 * 2 {
        var nearest: (distance: Int, stroke: Stroke)?
        for trace in traces {
          guard let dots = trace.dots[x] else { continue }
          let distance = y < zero ? y - dots.lowerBound : dots.upperBound - y
          if distance >= 0, distance < nearest?.distance ?? .max {
            nearest = (distance, trace.stroke)
          }
        }
        if let nearest { grid.set(x: xScale.span.lowerBound * 2 + x, y: y, stroke: nearest.stroke) }
      }
    }
  }
}

// MARK: Lines in whole cells

extension Plot {
  private func drawCells(ofLine index: Int) {
    let style = styles[index]
    let envelopes = data.envelopes(of: index, columns: xScale.span.count)
    for case (let x, let envelope?) in zip(xScale.span, envelopes) {
      let rows = yScale.row(of: envelope.low)...yScale.row(of: envelope.high)
      let entry = envelope.entry.map(yScale.row)
      let exit = envelope.exit.map(yScale.row)
      let (left, right) = isMirrored ? (exit, entry) : (entry, exit)
      for row in rows {
        // The arms are mirrored here, because the canvas does not mirror every junction.
        let cell = canvas[Rect(origin: point(x: x, row: row), size: Size(width: 1, height: 1))]
        switch style.pen {
        case .box(let glyphs):
          let across = (row == left ? 1 : 0) + (row == right ? 2 : 0)
          let upright = (row < rows.upperBound ? 4 : 0) + (row > rows.lowerBound ? 8 : 0)
          cell.leftToRight.draw(mark: glyphs[across + upright], stroke: style.stroke)
        case .symbol(let glyph):
          cell.draw(mark: glyph, stroke: style.stroke)
        case .dots, .blocks: break
        }
      }
    }
  }
}

// MARK: Bars, and areas in blocks or patterns

extension Plot {
  /// How far one series reaches from the baseline, in rows.
  private typealias Reach = (style: SeriesStyle, rows: Double)

  /// Draws series that share `count` stretches of columns, each from the baseline to its peak.
  private func drawFills(of indexes: [Int], count: Int, columns: (Int) -> Range<Int>) {
    let layers = indexes.map { (styles[$0], data.envelopes(of: $0, columns: count)) }
    func reaches(in slot: Int, direction: Int) -> [Reach] {
      layers.compactMap { style, envelopes -> Reach? in
        guard let envelope = envelopes[slot] else { return nil }
        let peak = yScale.position(of: direction > 0 ? envelope.high : envelope.low)
        let rows = (peak - Double(yScale.baseline)) * Double(direction)
        return rows > 0 ? (style, rows) : nil
      }.sorted { $0.rows < $1.rows }
    }
    for slot in 0..<count {
      let above = reaches(in: slot, direction: 1)
      let below = reaches(in: slot, direction: -1)
      let (upper, lower) = (foot(of: above), foot(of: below))
      drawBar(below, in: columns(slot), direction: -1, leavesBaseline: upper != nil)
      drawBar(above, in: columns(slot), direction: 1, leavesBaseline: lower != nil)
      guard let upper, let lower else { continue }
      let baseline = cells(of: columns(slot), row: yScale.baseline)
      if upper == lower {
        canvas.fill(baseline, with: "█", stroke: lower)
      } else {
        canvas.fill(baseline, with: "▄", stroke: lower, under: upper)
      }
    }
  }

  /// The stroke that fills a bar's half of the baseline's row, or `nil` if the bar is too short for
  /// that or has a pattern.
  private func foot(of reaches: [Reach]) -> Stroke? {
    guard let tallest = reaches.last, tallest.rows >= Self.shortestBlock,
      let style = reaches.first(where: { $0.rows >= min(tallest.rows, 0.5) / 2 })?.style
    else { return nil }
    return style.isPatterned ? nil : style.stroke
  }

  private func cells(of columns: Range<Int>, row: Int) -> Rect {
    Rect(
      origin: point(x: columns.lowerBound, row: row), size: Size(width: columns.count, height: 1))
  }

  /// A full cell can show two series. Any other goes to the one in the middle of its filled part.
  private func drawBar(
    _ reaches: [Reach], in columns: Range<Int>, direction: Int, leavesBaseline: Bool
  ) {
    guard let tallest = reaches.last else { return }
    let length = Int(tallest.rows.rounded())
    // The baseline runs through the middle of its row. A pattern cannot fill half of that row, so
    // it leaves the row alone unless it has no other.
    let takesBaseline = !leavesBaseline && (length == 0 || !tallest.style.isPatterned)
    for distance in (takesBaseline ? 0 : 1)..<length + 1 {
      let start = max(Double(distance) - 0.5, 0)
      let filled = min(Double(distance) + 0.5, tallest.rows) - start
      let style = (reaches.first { $0.rows >= start + filled / 2 } ?? tallest).style
      let glyph: Character =
        switch style.pen {
        case .symbol(let glyph): glyph
        case _ where distance == 0: filled < Self.shortestBlock ? "━" : direction > 0 ? "▀" : "▄"
        default: (direction > 0 ? Self.rising : Self.falling)[Int((filled * 8).rounded())]
        }
      // Less than a sixteenth of the cell is filled, so the grid line stays.
      guard glyph != " " else { continue }
      let cells = cells(of: columns, row: yScale.baseline + distance * direction)
      if glyph == "█", let (near, far, eighths) = boundary(among: reaches, inRowFrom: start) {
        // Only the rising blocks come in every height, so below zero the two series change places.
        let (lower, upper) = direction > 0 ? (near, far) : (far, near)
        let block = Self.rising[direction > 0 ? eighths : 8 - eighths]
        canvas.fill(cells, with: block, stroke: lower, under: upper)
      } else {
        canvas.fill(cells, with: glyph, stroke: style.stroke)
      }
    }
  }

  /// The two series that meet in a row, and how many eighths of it the one nearer to zero has.
  private func boundary(among reaches: [Reach], inRowFrom start: Double)
    -> (near: Stroke, far: Stroke, eighths: Int)?
  {
    guard let near = reaches.first(where: { $0.rows >= start + 1 / 16 }), !near.style.isPatterned,
      let far = reaches.first(where: { $0.rows > (near.rows + start + 1) / 2 })
    else { return nil }
    let eighths = Int(((near.rows - start) * 8).rounded())
    return eighths < 8 ? (near.style.stroke, far.style.stroke, eighths) : nil
  }

  /// A bar of fewer rows than this is drawn as a heavy line on the baseline.
  private static let shortestBlock: Double = 0.25
  /// The glyph for each number of eighths. Unicode has only three blocks that hang from the top.
  private static let rising: [Character] = Array(" ▁▂▃▄▅▆▇█")
  private static let falling: [Character] = Array(" ▔▔▀▀▀▀██")
}
