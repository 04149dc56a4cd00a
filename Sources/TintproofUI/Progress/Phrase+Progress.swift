import Tintproof

// How a piece of work ended. The translations are model-written.
extension Phrase {
  static let workDone: Phrase = Phrase("done", es: "hecho", de: "fertig", ar: "تم", hi: "पूरा हुआ")
  static let workFailed: Phrase = Phrase(
    "failed", es: "falló", de: "fehlgeschlagen", ar: "فشل", hi: "विफल")
  static let workCancelled: Phrase = Phrase(
    "cancelled", es: "cancelado", de: "abgebrochen", ar: "أُلغي", hi: "रद्द")
  static let workSkipped: Phrase = Phrase(
    "skipped", es: "omitido", de: "übersprungen", ar: "تم تخطيه", hi: "छोड़ा गया")
  static let workStopping: Phrase = Phrase(
    "stopping…", es: "deteniendo…", de: "wird beendet…", ar: "جارٍ الإيقاف…", hi: "रोका जा रहा है…")
}
