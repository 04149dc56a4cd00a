import Tintproof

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
