import Tintproof
import TintproofLibc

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

  /// The earliest supported date: 0001-01-01.
  public static let earliest: CalendarDate = CalendarDate(unchecked: 1, 1, 1)
  /// The latest supported date: 9999-12-31.
  public static let latest: CalendarDate = CalendarDate(unchecked: 9999, 12, 31)

  /// Creates a date, or `nil` if there is no such day.
  public init?(year: Int, month: Int, day: Int) {
    guard (1...9999).contains(year), (1...12).contains(month),
      (1...Self.length(ofMonth: month, in: year)).contains(day)
    else { return nil }
    self.init(unchecked: year, month, day)
  }

  private init(unchecked year: Int, _ month: Int, _ day: Int) {
    self.year = year
    self.month = month
    self.day = day
  }

  /// The day of the week as ISO 8601 counts it, from 1 for Monday to 7 for Sunday.
  public var weekday: Int { (Int(Self.normalized(year, month, day).tm_wday) + 6) % 7 + 1 }

  /// The date some days later or earlier. It stops at ``earliest`` and ``latest``.
  public func adding(days: Int) -> CalendarDate {
    let distance = min(max(days, -Self.daysInRange), Self.daysInRange)
    let parts = Self.normalized(year, month, day + distance)
    return CalendarDate(parts) ?? (days < 0 ? .earliest : .latest)
  }

  /// The same day some months later or earlier, or the last day of a month that is too short.
  public func adding(months: Int) -> CalendarDate {
    let current = (year - 1) * 12 + month - 1
    let target = current + min(max(months, -current), 9999 * 12 - 1 - current)
    let year = target / 12 + 1
    let month = target % 12 + 1
    return CalendarDate(unchecked: year, month, min(day, Self.length(ofMonth: month, in: year)))
  }

  public static func < (first: CalendarDate, second: CalendarDate) -> Bool {
    (first.year, first.month, first.day) < (second.year, second.month, second.day)
  }

  static func length(ofMonth month: Int, in year: Int) -> Int {
    // Day 0 of a month is the last day of the month before.
    Int(normalized(year, month + 1, 0).tm_mday)
  }

  func clamped(to range: ClosedRange<CalendarDate>) -> CalendarDate {
    min(max(self, range.lowerBound), range.upperBound)
  }

  /// The date in the local time zone.
  static var local: CalendarDate {
    var now = time(nil)
    var parts = tm()
    localtime_r(&now, &parts)
    return CalendarDate(parts) ?? .earliest
  }

  /// More days than lie between ``earliest`` and ``latest``.
  private static let daysInRange: Int = 9999 * 366

  private init?(_ parts: tm) {
    self.init(
      year: Int(parts.tm_year) + 1900, month: Int(parts.tm_mon) + 1, day: Int(parts.tm_mday))
  }

  /// Carries a day or month that is out of range over into the next unit, and finds the weekday.
  ///
  /// This uses the C library, because Foundation's calendars are Julian before October 1582.
  private static func normalized(_ year: Int, _ month: Int, _ day: Int) -> tm {
    // macOS rejects a year before 1900. The calendar and its weekdays repeat every 400 years.
    let shift: Int32 = 30 * 400
    var parts = tm()
    parts.tm_year = Int32(year - 1900) + shift
    parts.tm_mon = Int32(month - 1)
    parts.tm_mday = Int32(day)
    timegm(&parts)
    parts.tm_year -= shift
    return parts
  }
}

extension CalendarDate: LosslessStringConvertible {
  /// Reads a date such as `2026-03-09`, or gives `nil` if there is no such day.
  ///
  /// The year must come first and have four digits, because `03/09/2026` means March in some
  /// countries and September in others. Slashes, dots, spaces or nothing may stand for the hyphens,
  /// and the digits may be of any script.
  public init?(_ text: String) {
    guard let date = try? CalendarDate(reading: text) else { return nil }
    self = date
  }

  /// The date as `YYYY-MM-DD`.
  public var description: String {
    func digits(_ count: Int, of number: Int) -> Substring { String(10_000 + number).suffix(count) }
    return "\(digits(4, of: year))-\(digits(2, of: month))-\(digits(2, of: day))"
  }

  init(reading text: String) throws(DateError) {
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

  init(reading text: String, in range: ClosedRange<CalendarDate>) throws(DateError) {
    try self.init(reading: text)
    if self < range.lowerBound { throw .before(range.lowerBound) }
    if self > range.upperBound { throw .after(range.upperBound) }
  }
}

/// The reason why a date field rejects some text.
enum DateError: Error, Equatable {
  case format
  case month
  case day(last: Int)
  case before(CalendarDate)
  case after(CalendarDate)

  /// The error in `text`, or `nil` if it is valid. Blank text is checked by `required()` instead.
  init?(with text: String, in range: ClosedRange<CalendarDate>) {
    guard !text.allSatisfy(\.isWhitespace) else { return nil }
    do {
      _ = try CalendarDate(reading: text, in: range)
      return nil
    } catch {
      self = error
    }
  }

  var message: Phrase {
    switch self {
    case .format:
      Phrase(
        "Write it as YYYY-MM-DD.", es: "Escríbela como AAAA-MM-DD.", de: "Als JJJJ-MM-TT eingeben.",
        ar: "اكتبه بصيغة YYYY-MM-DD.", hi: "इसे YYYY-MM-DD के रूप में लिखें।")
    case .month:
      Phrase(
        "Use a month from 1 to 12.", es: "Usa un mes del 1 al 12.",
        de: "Einen Monat von 1 bis 12 angeben.", ar: "استخدم شهرًا من 1 إلى 12.",
        hi: "महीना 1 से 12 तक रखें।")
    case .day(let last):
      Phrase(
        "Use a day from 1 to {last}.", es: "Usa un día del 1 al {last}.",
        de: "Einen Tag von 1 bis {last} angeben.", ar: "استخدم يومًا من 1 إلى {last}.",
        hi: "दिन 1 से {last} तक रखें।"
      ).with("last", last)
    case .before(let date):
      Phrase(
        "Use {date} or later.", es: "Usa {date} o después.", de: "Frühestens {date} angeben.",
        ar: "استخدم {date} أو ما بعده.", hi: "{date} या उसके बाद की तारीख़ रखें।"
      ).with("date", date)
    case .after(let date):
      Phrase(
        "Use {date} or earlier.", es: "Usa {date} o antes.", de: "Spätestens {date} angeben.",
        ar: "استخدم {date} أو ما قبله.", hi: "{date} या उससे पहले की तारीख़ रखें।"
      ).with("date", date)
    }
  }
}
