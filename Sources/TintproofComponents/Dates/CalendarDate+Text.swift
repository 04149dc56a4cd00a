extension CalendarDate: LosslessStringConvertible {
  /// Reads a date such as `2026-03-09`, or gives `nil` if there is no such day.
  ///
  /// The year must come first and have four digits, since `03/09/2026` is March to some and
  /// September to others. Slashes, dots, spaces or nothing may stand for the hyphens, and the digits
  /// may be of any script.
  public init?(_ text: String) {
    guard let date = try? CalendarDate(reading: text) else { return nil }
    self = date
  }

  /// The date as `YYYY-MM-DD`.
  public var description: String {
    [(year, 4), (month, 2), (day, 2)]
      .map { number, width in String(String(10_000 + number).suffix(width)) }
      .joined(separator: "-")
  }

  init(reading text: String) throws(DateProblem) {
    var parts = text.split { $0.isWhitespace || "-/.–‑−".contains($0) }
    if parts.count == 1, let all = parts.first, all.count == 8 {
      parts = [all.prefix(4), all.dropFirst(4).prefix(2), all.suffix(2)]
    }
    guard parts.count == 3, parts[0].count == 4, parts[1].count <= 2, parts[2].count <= 2,
      parts.joined().allSatisfy({ ($0.wholeNumberValue ?? 10) < 10 })
    else { throw .format }
    let numbers = parts.map { $0.compactMap(\.wholeNumberValue).reduce(0) { $0 * 10 + $1 } }
    guard numbers[0] > 0 else { throw .before(.earliest) }
    guard (1...12).contains(numbers[1]) else { throw .month }
    guard let date = CalendarDate(year: numbers[0], month: numbers[1], day: numbers[2]) else {
      throw .day(last: Self.length(ofMonth: numbers[1], in: numbers[0]))
    }
    self = date
  }

  init(reading text: String, in range: ClosedRange<CalendarDate>) throws(DateProblem) {
    try self.init(reading: text)
    if self < range.lowerBound { throw .before(range.lowerBound) }
    if self > range.upperBound { throw .after(range.upperBound) }
  }
}
