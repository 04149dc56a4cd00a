import Tintproof

// The words of pickers. The translations are model-written.
extension Phrase {
  static let pickOne: Phrase = Phrase(
    "Choose…", es: "Elige…", de: "Auswählen…", ar: "اختر…", hi: "चुनें…")
  static let typeToFilter: Phrase = Phrase(
    "Type to filter", es: "Escribe para filtrar", de: "Zum Filtern tippen", ar: "اكتب للتصفية",
    hi: "छाँटने के लिए लिखें")
  static let nothingMatches: Phrase = Phrase(
    "Nothing matches", es: "Nada coincide", de: "Keine Treffer", ar: "لا نتائج مطابقة",
    hi: "कुछ नहीं मिला")
  static let mustChooseSome: Phrase = Phrase(
    "Choose at least one.", es: "Elige al menos una opción.",
    de: "Wählen Sie mindestens eine Option.", ar: "اختر خيارًا واحدًا على الأقل.",
    hi: "कम से कम एक विकल्प चुनें।")
  static let separateWithCommas: Phrase = Phrase(
    "Put commas between your choices.", es: "Separa tus opciones con comas.",
    de: "Trennen Sie mehrere Optionen mit Kommas.", ar: "افصل بين اختياراتك بفواصل.",
    hi: "अपने विकल्पों के बीच अल्पविराम लगाएँ।")

  /// Such as `2 of 14`.
  static func count(_ part: Int, of total: Int) -> Phrase {
    Phrase(
      "{part} of {total}", es: "{part} de {total}", de: "{part} von {total}",
      ar: "{part} من {total}", hi: "{total} में से {part}"
    )
    .with("part", part).with("total", total)
  }
}
