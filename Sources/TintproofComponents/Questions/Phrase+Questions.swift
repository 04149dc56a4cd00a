import Tintproof
import TintproofViews

// The words of a prompter's questions. The translations are model-written.
extension Phrase {
  static let yes: Phrase = Phrase("Yes", es: "Sí", de: "Ja", ar: "نعم", hi: "हाँ")
  static let no: Phrase = Phrase("No", es: "No", de: "Nein", ar: "لا", hi: "नहीं")
  static let accept: Phrase = Phrase(
    "confirm", es: "confirmar", de: "bestätigen", ar: "أكّد", hi: "पुष्टि करें")
  static let editDefault: Phrase = Phrase(
    "edit", es: "editar", de: "bearbeiten", ar: "عدّل", hi: "बदलें")
  static let nextField: Phrase = Phrase(
    "next", es: "siguiente", de: "weiter", ar: "التالي", hi: "अगला")
  static let formDone: Phrase = Phrase("Done", es: "Listo", de: "Fertig", ar: "تم", hi: "हो गया")
  static let questionCancelled: Phrase = Phrase(
    "cancelled", es: "cancelado", de: "abgebrochen", ar: "أُلغي", hi: "रद्द")
  static let noneChosen: Phrase = Phrase(
    "None", es: "Ninguna", de: "Keine", ar: "لا شيء", hi: "कोई नहीं")
  static let tickSome: Phrase = Phrase(
    "Tick at least one with Space.", es: "Marca al menos una con Espacio.",
    de: "Kreuzen Sie mit der Leertaste mindestens eine an.",
    ar: "حدّد خيارًا واحدًا على الأقل بمفتاح المسافة.", hi: "Space से कम से कम एक चुनें।")
  static let tickedCount: Phrase = Phrase(
    "{number} ticked", es: "marcadas: {number}", de: "{number} angekreuzt",
    ar: "المحدّد: {number}", hi: "{number} चुने गए")
  /// For lists that scroll, which never have one option.
  static let optionCount: Phrase = Phrase(
    "{count} options", es: "{count} opciones", de: "{count} Optionen", ar: "الخيارات: {count}",
    hi: "{count} विकल्प")
  fileprivate static let cancelQuestion: Phrase = Phrase(
    "cancel", es: "cancelar", de: "abbrechen", ar: "ألغِ", hi: "रद्द करें")
}

// The hints that end each question's line of hints.
@MainActor
extension KeyBinding {
  static func enter(_ label: Phrase, in environment: EnvironmentValues) -> KeyBinding {
    KeyBinding([.enter], environment.localized(label))
  }

  static func cancel(in environment: EnvironmentValues) -> KeyBinding {
    KeyBinding([.escape], environment.localized(.cancelQuestion))
  }
}
