/// A day of the Gregorian calendar, in the years 1 to 9999, with no time and no time zone.
///
/// ```swift
/// let due = CalendarDate("2026-01-31")?.adding(months: 1)  // 2026-02-28
/// ```
public struct CalendarDate: Hashable, Comparable, Sendable {
  /// The year.
  public let year: Int
  /// The month, from 1.
  public let month: Int
  /// The day of the month, from 1.
  public let day: Int

  /// The first date that there is: 0001-01-01.
  public static let earliest: CalendarDate = CalendarDate(known: 1, 1, 1)
  /// The last date that there is: 9999-12-31.
  public static let latest: CalendarDate = CalendarDate(known: 9999, 12, 31)

  /// Creates a date, or `nil` if there is no such day.
  public init?(year: Int, month: Int, day: Int) {
    guard (1...9999).contains(year), (1...12).contains(month),
      (1...Self.length(ofMonth: month, in: year)).contains(day)
    else { return nil }
    self.init(known: year, month, day)
  }

  private init(known year: Int, _ month: Int, _ day: Int) {
    (self.year, self.month, self.day) = (year, month, day)
  }

  /// The day of the week as ISO 8601 counts it, from 1 for Monday to 7 for Sunday.
  public var weekday: Int { ordinal % 7 + 1 }

  /// The date some days later or earlier. It stops at ``earliest`` and ``latest``.
  public func adding(days: Int) -> CalendarDate {
    let target = ordinal + min(max(days, -ordinal), Self.latest.ordinal - ordinal)
    // No year is longer than 366 days, so the search starts at or before the right one.
    var year = target / 366 + 1
    while Self.days(before: year + 1) <= target { year += 1 }
    var (month, rest) = (1, target - Self.days(before: year))
    while rest >= Self.length(ofMonth: month, in: year) {
      rest -= Self.length(ofMonth: month, in: year)
      month += 1
    }
    return CalendarDate(known: year, month, rest + 1)
  }

  /// The same day some months later or earlier, or the last day of a month that is too short.
  public func adding(months: Int) -> CalendarDate {
    let current = (year - 1) * 12 + month - 1
    let target = current + min(max(months, -current), 9999 * 12 - 1 - current)
    let (year, month) = (target / 12 + 1, target % 12 + 1)
    return CalendarDate(known: year, month, min(day, Self.length(ofMonth: month, in: year)))
  }

  public static func < (first: CalendarDate, second: CalendarDate) -> Bool {
    (first.year, first.month, first.day) < (second.year, second.month, second.day)
  }

  static func length(ofMonth month: Int, in year: Int) -> Int {
    guard month == 2 else { return [4, 6, 9, 11].contains(month) ? 30 : 31 }
    return days(before: year + 1) - days(before: year) == 366 ? 29 : 28
  }

  func clamped(to range: ClosedRange<CalendarDate>) -> CalendarDate {
    min(max(self, range.lowerBound), range.upperBound)
  }

  /// The days since ``earliest``, which was a Monday.
  private var ordinal: Int {
    (1..<month).reduce(Self.days(before: year) + day - 1) {
      $0 + Self.length(ofMonth: $1, in: year)
    }
  }

  private static func days(before year: Int) -> Int {
    let past = year - 1
    return past * 365 + past / 4 - past / 100 + past / 400
  }
}
