import Tintproof

// The translations are model-written.
extension Phrase {
  static let diffLabel: Phrase = Phrase(
    "Changes", es: "Cambios", de: "Änderungen", ar: "التغييرات", hi: "बदलाव")
  static let diffEmpty: Phrase = Phrase(
    "No changes", es: "No hay cambios", de: "Keine Änderungen", ar: "لا توجد تغييرات",
    hi: "कोई बदलाव नहीं")
  static let diffFileCount: Phrase = Phrase(
    "Changed files: {count}", es: "Archivos cambiados: {count}", de: "Geänderte Dateien: {count}",
    ar: "الملفات المتغيّرة: {count}", hi: "बदली गई फ़ाइलें: {count}")
  static let diffHunk: Phrase = Phrase("hunk", es: "bloque", de: "Abschnitt", ar: "مقطع", hi: "खंड")
  static let diffFile: Phrase = Phrase("file", es: "archivo", de: "Datei", ar: "ملف", hi: "फ़ाइल")
  static let diffAddedFile: Phrase = Phrase(
    "new file", es: "archivo nuevo", de: "neue Datei", ar: "ملف جديد", hi: "नई फ़ाइल")
  static let diffDeletedFile: Phrase = Phrase(
    "deleted", es: "eliminado", de: "gelöscht", ar: "محذوف", hi: "हटाई गई")
  static let diffRenamedFrom: Phrase = Phrase(
    "renamed from {path}", es: "antes {path}", de: "umbenannt von {path}", ar: "كان اسمه {path}",
    hi: "पुराना नाम {path}")
  static let diffCopiedFrom: Phrase = Phrase(
    "copied from {path}", es: "copiado de {path}", de: "kopiert von {path}", ar: "منسوخ من {path}",
    hi: "{path} की कॉपी")
  static let diffComparedWith: Phrase = Phrase(
    "compared with {path}", es: "comparado con {path}", de: "verglichen mit {path}",
    ar: "مقارنةً مع {path}", hi: "{path} से तुलना")
  static let diffBinary: Phrase = Phrase(
    "Binary file", es: "Archivo binario", de: "Binärdatei", ar: "ملف ثنائي", hi: "बाइनरी फ़ाइल")
  static let diffEmptyFile: Phrase = Phrase(
    "No lines", es: "Sin líneas", de: "Keine Zeilen", ar: "لا توجد أسطر", hi: "कोई पंक्ति नहीं")
  static let diffNoNewline: Phrase = Phrase(
    "No newline at end of file", es: "Sin salto de línea al final",
    de: "Kein Zeilenumbruch am Dateiende", ar: "لا يوجد سطر جديد في نهاية الملف",
    hi: "फ़ाइल के अंत में नई पंक्ति नहीं")
}
