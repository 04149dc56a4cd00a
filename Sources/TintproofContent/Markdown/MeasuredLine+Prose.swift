/// Line breaking for prose: at spaces and around wide characters, and within a word only if it is
/// longer than a row.
extension MeasuredLine {
  private static let space: UInt8 = UInt8(ascii: " ")
  /// Chinese and Japanese typesetting keeps these off the start of a row.
  private static let closers: Set<Unicode.Scalar> = Set("、。，．：；！？）］｝」』】〉》ー々,.:;!?)]".unicodeScalars)
  /// And these off the end.
  private static let openers: Set<Unicode.Scalar> = Set("（［｛「『【〈《([\u{a0}".unicodeScalars)

  /// The columns of each row in `width`, without the spaces at their ends. There is at least one.
  func proseRows(width: Int) -> [Range<Int>] {
    let last = endOfWords(in: 0..<bytes.count)
    let total = column(at: last)
    var rows: [Range<Int>] = []
    var start = startOfWords(in: 0..<last)
    while total - column(at: start) > width {
      let end = rowEnd(from: start, width: width)
      rows.append(column(at: start)..<column(at: endOfWords(in: start..<end)))
      start = startOfWords(in: min(end, last)..<last)
    }
    if start < last || rows.isEmpty { rows.append(column(at: start)..<total) }
    return rows
  }

  /// The columns of the longest part that has no place to break.
  var longestWord: Int {
    var longest = 0
    var start = 0
    for end in bytes.indices.dropFirst() where allowsBreak(at: end) {
      longest = max(longest, column(at: end) - start)
      start = column(at: end)
    }
    return max(longest, width - start)
  }

  /// The offset at which a row that overflows must end. It is always after `start`.
  private func rowEnd(from start: Int, width: Int) -> Int {
    let first = column(at: start)
    let limit = offset(atColumn: first + width)
    // A wide character in a single column.
    guard limit > start, column(at: limit) > first else { return offset(atColumn: first + 2) }
    return (start + 1...limit).last(where: allowsBreak) ?? limit
  }

  private func allowsBreak(at offset: Int) -> Bool {
    let (before, after) = (bytes[offset - 1], bytes[offset])
    if before < 0x80 && after < 0x80 { return before == Self.space || after == Self.space }
    let column = column(at: offset)
    guard column > 0, self.offset(atColumn: column) == offset else { return false }
    if before == Self.space || after == Self.space { return true }
    let previous = self.offset(atColumn: column - 1)
    let touchesWide =
      self.column(at: previous) == column - 2 || self.offset(atColumn: column + 1) == offset
    return touchesWide && !Self.closers.contains(scalar(at: offset))
      && !Self.openers.contains(scalar(at: previous))
  }

  private func scalar(at offset: Int) -> Unicode.Scalar {
    String(decoding: bytes[offset...].prefix(4), as: UTF8.self).unicodeScalars.first ?? " "
  }

  private func startOfWords(in range: Range<Int>) -> Int {
    range.first { bytes[$0] != Self.space } ?? range.upperBound
  }

  private func endOfWords(in range: Range<Int>) -> Int {
    range.last { bytes[$0] != Self.space }.map { $0 + 1 } ?? range.lowerBound
  }
}
