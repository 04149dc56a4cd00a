/// What a series does within one column of a plot. Drawing all of it keeps every peak, however many
/// values share the column.
struct Envelope {
  /// The value at the column's leading edge, or `nil` if the line does not reach it.
  private(set) var entry: Double?
  /// The value at its trailing edge.
  private(set) var exit: Double?
  private(set) var low: Double = .infinity
  private(set) var high: Double = -.infinity

  /// Cuts the line through `values` into `columns`. The first column is centred on index 0, and the
  /// last on index `count - 1`. A column that is all gap is `nil`.
  static func alongLine(_ values: [Double], count: Int, columns: Int) -> [Envelope?] {
    let width = columns > 1 ? Double(count - 1) / Double(columns - 1) : Double(count) * 2
    return (0..<columns).map { column in
      let start = (Double(column) - 0.5) * width
      let end = (Double(column) + 0.5) * width
      var envelope = Envelope(
        entry: interpolate(values, at: start), exit: interpolate(values, at: end))
      envelope.include([envelope.entry, envelope.exit].compactMap(\.self)[...])
      let inside = Int(start.rounded(.up))..<Int(end.rounded(.down)) + 1
      envelope.include(values[inside.clamped(to: values.indices)])
      return envelope.isEmpty ? nil : envelope
    }
  }

  /// Shares the indexes up to `count` between `columns`, with at least one in each.
  static func inBuckets(_ values: [Double], count: Int, columns: Int) -> [Envelope?] {
    (0..<columns).map { column in
      let start = column * count / columns
      let bucket = start..<max((column + 1) * count / columns, start + 1)
      var envelope = Envelope()
      envelope.include(values[bucket.clamped(to: values.indices)])
      return envelope.isEmpty ? nil : envelope
    }
  }

  private var isEmpty: Bool { low > high }

  private mutating func include(_ values: ArraySlice<Double>) {
    for value in values where value.isFinite {
      if value < low { low = value }
      if value > high { high = value }
    }
  }

  private static func interpolate(_ values: [Double], at place: Double) -> Double? {
    guard place >= 0, place <= Double(values.count - 1) else { return nil }
    let before = values[Int(place)]
    let after = values[Int(place.rounded(.up))]
    guard before.isFinite, after.isFinite else { return nil }
    let share = place - place.rounded(.down)
    // Rounding must not make a constant series wobble.
    return min(max(before * (1 - share) + after * share, min(before, after)), max(before, after))
  }
}
