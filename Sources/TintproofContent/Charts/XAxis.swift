import TintproofViews

/// What is written under a chart.
enum XAxis {
  case categories([String])
  case numbers(ClosedRange<Double>, ChartFormat)

  /// The columns that labels may use, and what ends a label that is cut to fit.
  struct Room {
    let columns: Range<Int>
    let ellipsis: Character
  }

  struct Label {
    let text: String
    let columns: Range<Int>

    /// Centres `text` on `column`, as nearly as `room` allows.
    init(_ text: String, at column: Int, in room: Room) {
      self.text = text.truncated(toWidth: room.columns.count, ellipsis: room.ellipsis)
      let width = self.text.cellWidth
      let start = max(
        min(column - width / 2, room.columns.upperBound - width), room.columns.lowerBound)
      columns = start..<start + width
    }
  }

  /// As many labels as fit in `room` with space between them, for a chart of `count` values.
  func labels(count: Int, scale: ColumnScale, room: Room) -> [Label] {
    guard !room.columns.isEmpty else { return [] }
    switch self {
    case .categories(let names):
      let names = names.prefix(count)
      // A label at an edge is pushed towards its neighbour, which may take one more column.
      return Self.everyLabel(names, width: scale.pitch - 1, scale: scale, room: room)
        ?? Self.everyLabel(names, width: scale.pitch - 2, scale: scale, room: room)
        ?? Self.someLabels(names, scale: scale, room: room)
    case .numbers(let domain, let format):
      guard count > 1, domain.isPlottable else {
        let text = format.string(for: domain.lowerBound)
        return [Label(text, at: scale.column(at: 0), in: room)]
      }
      return Self.ticks(in: domain, format: format, scale: scale, room: room)
    }
  }

  /// A label under each bar, cut if need be. A reader cannot guess the name of a bar that has none.
  private static func everyLabel(
    _ names: ArraySlice<String>, width: Int, scale: ColumnScale, room: Room
  ) -> [Label]? {
    guard width > 0, names.count <= scale.slots else { return nil }
    let labels = names.enumerated().map { index, name in
      Label(
        name.truncated(toWidth: width, ellipsis: room.ellipsis), at: scale.column(ofValue: index),
        in: room)
    }
    let isWhole = labels.map(\.text) == Array(names)
    let isClear = width >= 4 && Set(labels.map(\.text)).count == Set(names).count
    return (isWhole || isClear) && areApart(labels, by: 1) ? labels : nil
  }

  /// Labels at the smallest regular interval at which they fit.
  private static func someLabels(
    _ names: ArraySlice<String>, scale: ColumnScale, room: Room
  ) -> [Label] {
    let powers = sequence(first: 1) { (power: Int) in power < names.count ? power * 10 : nil }
    let steps: [Int] = [1, 2, 3, 4, 6]
    let intervals: [Int] = powers.flatMap { power in steps.map { $0 * power } }
    for interval in intervals where names.count / interval <= room.columns.count {
      let labels = stride(from: 0, to: names.count, by: interval).map {
        Label(names[$0], at: scale.column(ofValue: $0), in: room)
      }
      if areApart(labels, by: 2) { return labels }
    }
    return []
  }

  private static func ticks(
    in domain: ClosedRange<Double>, format: ChartFormat, scale: ColumnScale, room: Room
  ) -> [Label] {
    // Ticks that are closer than eight columns look crowded, even if their labels are short.
    let closest = domain.halfSpan / Double(max(scale.span.count, 16)) * 16
    for step in format.steps.candidates(from: closest) {
      let first = Int((domain.lowerBound / step).rounded(.down))
      let last = Int((domain.upperBound / step).rounded(.up))
      let values = (first...last).map { TickSteps.value(at: $0, step: step) }
      let labels = values.filter(domain.contains).map { value in
        let column = scale.column(at: (domain.lowerBound...value).halfSpan / domain.halfSpan)
        return Label(format.label(for: value, step: step), at: column, in: room)
      }
      if areApart(labels, by: 3) { return labels }
    }
    return []
  }

  private static func areApart(_ labels: [Label], by gap: Int) -> Bool {
    zip(labels, labels.dropFirst()).allSatisfy {
      $0.columns.upperBound + gap <= $1.columns.lowerBound
    }
  }
}
