import Tintproof

// The translations are model-written.
extension Phrase {
  static let monthNames: [Phrase] = [
    Phrase("January", es: "enero", de: "Januar", ar: "يناير", hi: "जनवरी"),
    Phrase("February", es: "febrero", de: "Februar", ar: "فبراير", hi: "फ़रवरी"),
    Phrase("March", es: "marzo", de: "März", ar: "مارس", hi: "मार्च"),
    Phrase("April", es: "abril", de: "April", ar: "أبريل", hi: "अप्रैल"),
    Phrase("May", es: "mayo", de: "Mai", ar: "مايو", hi: "मई"),
    Phrase("June", es: "junio", de: "Juni", ar: "يونيو", hi: "जून"),
    Phrase("July", es: "julio", de: "Juli", ar: "يوليو", hi: "जुलाई"),
    Phrase("August", es: "agosto", de: "August", ar: "أغسطس", hi: "अगस्त"),
    Phrase("September", es: "septiembre", de: "September", ar: "سبتمبر", hi: "सितंबर"),
    Phrase("October", es: "octubre", de: "Oktober", ar: "أكتوبر", hi: "अक्टूबर"),
    Phrase("November", es: "noviembre", de: "November", ar: "نوفمبر", hi: "नवंबर"),
    Phrase("December", es: "diciembre", de: "Dezember", ar: "ديسمبر", hi: "दिसंबर"),
  ]

  /// Abbreviations of at most two cells, starting with Monday.
  static let weekdayNames: [Phrase] = [
    Phrase("Mo", es: "lu", de: "Mo", ar: "ن", hi: "सो"),
    Phrase("Tu", es: "ma", de: "Di", ar: "ث", hi: "मं"),
    Phrase("We", es: "mi", de: "Mi", ar: "ر", hi: "बु"),
    Phrase("Th", es: "ju", de: "Do", ar: "خ", hi: "गु"),
    Phrase("Fr", es: "vi", de: "Fr", ar: "ج", hi: "शु"),
    Phrase("Sa", es: "sá", de: "Sa", ar: "س", hi: "श"),
    Phrase("Su", es: "do", de: "So", ar: "ح", hi: "र"),
  ]

  static let datePattern: Phrase = Phrase(
    "YYYY-MM-DD", es: "AAAA-MM-DD", de: "JJJJ-MM-TT", ar: "YYYY-MM-DD", hi: "YYYY-MM-DD")
  static let calendar: Phrase = Phrase(
    "calendar", es: "calendario", de: "Kalender", ar: "التقويم", hi: "कैलेंडर")
  static let month: Phrase = Phrase("month", es: "mes", de: "Monat", ar: "الشهر", hi: "महीना")
  static let year: Phrase = Phrase("year", es: "año", de: "Jahr", ar: "السنة", hi: "साल")
  static let today: Phrase = Phrase("today", es: "hoy", de: "heute", ar: "اليوم", hi: "आज")
}
