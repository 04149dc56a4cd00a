import Tintproof

// What a form says when it is asked line by line. The translations are model-written.
extension Phrase {
  static let howToAnswer: Phrase = Phrase(
    "Enter keeps the value in brackets. Type - to clear it, or < to go back.",
    es: "Intro conserva el valor entre corchetes. Escribe - para borrarlo o < para volver.",
    de: "Die Eingabetaste behält den Wert in Klammern. - löscht ihn, < geht zurück.",
    ar: "يُبقي مفتاح الإدخال القيمة التي بين القوسين. اكتب - لمسحها أو < للرجوع.",
    hi: "Enter कोष्ठक का मान रखता है। मिटाने के लिए - और पीछे जाने के लिए < लिखें।")
  static let endWithDot: Phrase = Phrase(
    "End with a line that holds only a dot.", es: "Termina con una línea que solo tenga un punto.",
    de: "Schließen Sie mit einer Zeile, die nur einen Punkt enthält.",
    ar: "اختم بسطر فيه نقطة فقط.", hi: "अंत में ऐसी पंक्ति लिखें जिसमें केवल एक बिंदु हो।")
  static let errorLine: Phrase = Phrase(
    "Error: {message}", es: "Error: {message}", de: "Fehler: {message}", ar: "خطأ: {message}",
    hi: "त्रुटि: {message}")
  static let requiredNote: Phrase = Phrase(
    "required", es: "obligatorio", de: "Pflichtfeld", ar: "مطلوب", hi: "आवश्यक")
  static let yesOrNo: Phrase = Phrase(
    "yes or no", es: "sí o no", de: "ja oder nein", ar: "نعم أو لا", hi: "हाँ या नहीं")
  static let answerYes: Phrase = Phrase("yes", es: "sí", de: "ja", ar: "نعم", hi: "हाँ")
  static let answerNo: Phrase = Phrase("no", es: "no", de: "nein", ar: "لا", hi: "नहीं")
  static let hiddenValue: Phrase = Phrase(
    "hidden", es: "oculto", de: "verborgen", ar: "مخفي", hi: "छिपा हुआ")
}
