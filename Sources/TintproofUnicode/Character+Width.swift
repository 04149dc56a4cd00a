extension Character {
  /// The cells that this character takes in a terminal. Apps know it as `cellWidth`.
  package var measuredWidth: Int {
    let scalars = unicodeScalars
    guard let base = scalars.first else { return 0 }
    if utf8.count == 1 { return base.cellWidth }
    let sum = scalars.reduce(0) { $0 + $1.cellWidth }
    // Variation selector 16 asks for the emoji form of a narrow symbol, which is wide.
    if sum == 1, scalars.contains("\u{fe0f}"), base.properties.isEmoji { return 2 }
    return Swift.min(sum, 2)
  }
}

extension Unicode.Scalar {
  /// The cells that this scalar takes alone. `wcwidth` would vary with the C library and locale.
  package var cellWidth: Int {
    if value < 0x300 { return value < 0x20 || (0x7f..<0xa0).contains(value) ? 0 : 1 }
    let runs = WidthTable.runs
    var low = 0
    var high = runs.count
    while high - low > 1 {
      let middle = (low + high) / 2
      if runs[middle] >> 4 <= value { low = middle } else { high = middle }
    }
    return Int(runs[low] & 0xf)
  }
}
