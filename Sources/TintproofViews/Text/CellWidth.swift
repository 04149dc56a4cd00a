import Tintproof

extension String {
  /// The columns that the text takes on one line.
  public var cellWidth: Int {
    isPrintableASCII ? utf8.count : reduce(0) { $0 + $1.printable.cellWidth }
  }

  /// The text cut to `width` columns between characters, ending in `…` if anything is lost.
  public func truncated(toWidth width: Int) -> String { truncated(toWidth: width, ellipsis: "…") }

  /// The text cut to `width` columns, ending in the one-cell `ellipsis` if anything is lost.
  public func truncated(toWidth width: Int, ellipsis: @autoclosure () -> Character) -> String {
    // No character takes more cells than it has bytes.
    if utf8.count <= width { return self }
    guard width > 0 else { return "" }
    var used = 0
    var cut = startIndex
    for index in indices {
      if used < width { cut = index }
      used += self[index].printable.cellWidth
      if used > width { return self[..<cut] + String(ellipsis()) }
    }
    return self
  }
}

extension Character {
  /// The cells that this character takes in a terminal: 1 or 2, or 0 for a control character or a
  /// mark with nothing to attach to.
  public var cellWidth: Int {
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
