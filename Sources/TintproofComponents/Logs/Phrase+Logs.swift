import Tintproof

// The translations are model-written.
extension Phrase {
  static let log: Phrase = Phrase("Log", es: "Registro", de: "Protokoll", ar: "السجل", hi: "लॉग")
  static let record: Phrase = Phrase(
    "Record", es: "Entrada", de: "Eintrag", ar: "الإدخال", hi: "प्रविष्टि")
  static let console: Phrase = Phrase(
    "Console", es: "Consola", de: "Konsole", ar: "وحدة التحكم", hi: "कंसोल")
  static let consoleKey: Phrase = Phrase(
    "console", es: "consola", de: "Konsole", ar: "وحدة التحكم", hi: "कंसोल")
  static let searchLog: Phrase = Phrase("Search", es: "Buscar", de: "Suchen", ar: "بحث", hi: "खोजें")
  static let searchKey: Phrase = Phrase("search", es: "buscar", de: "suchen", ar: "ابحث", hi: "खोजें")
  static let toRecords: Phrase = Phrase(
    "to the records", es: "a las entradas", de: "zu den Einträgen", ar: "إلى الإدخالات",
    hi: "प्रविष्टियों पर")
  static let level: Phrase = Phrase("level", es: "nivel", de: "Stufe", ar: "المستوى", hi: "स्तर")
  static let category: Phrase = Phrase(
    "category", es: "categoría", de: "Kategorie", ar: "الفئة", hi: "श्रेणी")
  static let related: Phrase = Phrase(
    "related", es: "relacionadas", de: "zugehörige", ar: "ذات صلة", hi: "संबंधित")
  static let follow: Phrase = Phrase("follow", es: "seguir", de: "folgen", ar: "تابِع", hi: "साथ चलें")
  static let pause: Phrase = Phrase("pause", es: "pausar", de: "anhalten", ar: "أوقف", hi: "रोकें")
  static let following: Phrase = Phrase("live", es: "en vivo", de: "live", ar: "مباشر", hi: "लाइव")
  static let paused: Phrase = Phrase(
    "paused", es: "en pausa", de: "angehalten", ar: "متوقف", hi: "रुका हुआ")
  static let copyRecord: Phrase = Phrase(
    "copy", es: "copiar", de: "kopieren", ar: "انسخ", hi: "कॉपी करें")
  static let showAll: Phrase = Phrase(
    "show all", es: "ver todo", de: "alle zeigen", ar: "اعرض الكل", hi: "सब दिखाएँ")
  static let nothingLogged: Phrase = Phrase(
    "Nothing has been logged yet", es: "Aún no hay entradas", de: "Noch keine Einträge",
    ar: "لا توجد إدخالات بعد", hi: "अभी कोई प्रविष्टि नहीं")
  static let noRecordMatches: Phrase = Phrase(
    "No record matches", es: "Ninguna entrada coincide", de: "Kein Eintrag passt",
    ar: "لا يوجد إدخال مطابق", hi: "कोई प्रविष्टि मेल नहीं खाती")
}
