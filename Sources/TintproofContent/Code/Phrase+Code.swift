import Tintproof

// The translations are model-written.
extension Phrase {
  static let codeLabel: Phrase = Phrase("Code", es: "Código", de: "Code", ar: "الشيفرة", hi: "कोड")
  static let codeSearchLabel: Phrase = Phrase(
    "Search", es: "Buscar", de: "Suchen", ar: "بحث", hi: "खोजें")
  static let codeSearch: Phrase = Phrase("search", es: "buscar", de: "suchen", ar: "ابحث", hi: "खोजें")
  static let codeNextMatch: Phrase = Phrase(
    "next", es: "siguiente", de: "weiter", ar: "التالي", hi: "अगला")
  static let codePreviousMatch: Phrase = Phrase(
    "previous", es: "anterior", de: "zurück", ar: "السابق", hi: "पिछला")
  static let codeClear: Phrase = Phrase("clear", es: "borrar", de: "leeren", ar: "امسح", hi: "हटाएँ")
  static let codeMatchCount: Phrase = Phrase(
    "{position} of {total}", es: "{position} de {total}", de: "{position} von {total}",
    ar: "{position} من {total}", hi: "{total} में से {position}")
  static let codeNoMatch: Phrase = Phrase(
    "No matches", es: "Sin coincidencias", de: "Keine Treffer", ar: "لا نتائج", hi: "कोई मेल नहीं")
  static let codeMove: Phrase = Phrase("move", es: "mover", de: "bewegen", ar: "تنقّل", hi: "आगे-पीछे")
  static let codeScroll: Phrase = Phrase(
    "scroll", es: "desplazar", de: "scrollen", ar: "مرّر", hi: "स्क्रॉल करें")
  static let codeSelect: Phrase = Phrase(
    "select", es: "seleccionar", de: "auswählen", ar: "حدّد", hi: "चुनें")
  static let codeSelectAll: Phrase = Phrase(
    "select all", es: "seleccionar todo", de: "alles auswählen", ar: "حدّد الكل", hi: "सब चुनें")
  static let codeCopy: Phrase = Phrase(
    "copy", es: "copiar", de: "kopieren", ar: "انسخ", hi: "कॉपी करें")
  static let codeCopied: Phrase = Phrase(
    "Copied", es: "Copiado", de: "Kopiert", ar: "تم النسخ", hi: "कॉपी हो गया")
}
