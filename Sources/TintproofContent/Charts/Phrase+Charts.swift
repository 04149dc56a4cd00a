import Tintproof

// The translations are model-written.
extension Phrase {
  static let chart: Phrase = Phrase(
    "Chart", es: "Gráfico", de: "Diagramm", ar: "رسم بياني", hi: "चार्ट")
  static let noChartData: Phrase = Phrase(
    "No data", es: "Sin datos", de: "Keine Daten", ar: "لا توجد بيانات", hi: "कोई डेटा नहीं")
  static let seriesSummary: Phrase = Phrase(
    "lowest {least}, highest {greatest}, last {last}",
    es: "mínimo {least}, máximo {greatest}, último {last}",
    de: "Minimum {least}, Maximum {greatest}, zuletzt {last}",
    ar: "الأدنى {least}، الأعلى {greatest}، الأخير {last}",
    hi: "न्यूनतम {least}, अधिकतम {greatest}, अंतिम {last}")
  static let aboveThreshold: Phrase = Phrase(
    "{value}, at or above {limit}", es: "{value}, igual o superior a {limit}",
    de: "{value}, bei oder über {limit}", ar: "{value}، عند {limit} أو أعلى",
    hi: "{value}, {limit} या उससे अधिक")
  static let belowThreshold: Phrase = Phrase(
    "{value}, at or below {limit}", es: "{value}, igual o inferior a {limit}",
    de: "{value}, bei oder unter {limit}", ar: "{value}، عند {limit} أو أقل",
    hi: "{value}, {limit} या उससे कम")
}
