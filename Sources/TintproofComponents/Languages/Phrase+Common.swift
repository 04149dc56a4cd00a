import Tintproof

// Words that several components share. The translations are model-written.
extension Phrase {
  static let press: Phrase = Phrase("press", es: "pulsar", de: "drücken", ar: "اضغط", hi: "दबाएँ")
  static let tick: Phrase = Phrase("tick", es: "marcar", de: "ankreuzen", ar: "حدّد", hi: "चुनें")
  static let switchOver: Phrase = Phrase(
    "switch", es: "cambiar", de: "umschalten", ar: "بدّل", hi: "बदलें")
  static let choose: Phrase = Phrase("choose", es: "elegir", de: "wählen", ar: "اختر", hi: "चुनें")
  static let move: Phrase = Phrase("move", es: "mover", de: "bewegen", ar: "تنقّل", hi: "आगे-पीछे")
  static let open: Phrase = Phrase("open", es: "abrir", de: "öffnen", ar: "افتح", hi: "खोलें")
  static let close: Phrase = Phrase("close", es: "cerrar", de: "schließen", ar: "أغلق", hi: "बंद करें")
  static let help: Phrase = Phrase("help", es: "ayuda", de: "Hilfe", ar: "مساعدة", hi: "सहायता")
  static let keys: Phrase = Phrase("Keys", es: "Teclas", de: "Tasten", ar: "المفاتيح", hi: "कुंजियाँ")
  static let busy: Phrase = Phrase(
    "busy", es: "ocupado", de: "beschäftigt", ar: "قيد التنفيذ", hi: "व्यस्त")
  static let checked: Phrase = Phrase(
    "checked", es: "marcado", de: "angekreuzt", ar: "محدّد", hi: "चुना गया")
  static let notChecked: Phrase = Phrase(
    "not checked", es: "sin marcar", de: "nicht angekreuzt", ar: "غير محدّد", hi: "नहीं चुना गया")
  static let on: Phrase = Phrase("on", es: "activado", de: "an", ar: "مفعّل", hi: "चालू")
  static let off: Phrase = Phrase("off", es: "desactivado", de: "aus", ar: "معطّل", hi: "बंद")
}
