import Tintproof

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

/// Why some text is not a date that a field takes.
enum DateProblem: Error, Equatable {
  case format
  case month
  case day(last: Int)
  case before(CalendarDate)
  case after(CalendarDate)

  /// What is wrong with `text`. Blank text is left to `required()`.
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
