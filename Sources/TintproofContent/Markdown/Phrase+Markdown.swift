import Tintproof

// The translations are model-written.
extension Phrase {
  static let image: Phrase = Phrase("image", es: "imagen", de: "Bild", ar: "صورة", hi: "चित्र")
  static let noteAlert: Phrase = Phrase("Note", es: "Nota", de: "Hinweis", ar: "ملاحظة", hi: "नोट")
  static let tipAlert: Phrase = Phrase("Tip", es: "Consejo", de: "Tipp", ar: "نصيحة", hi: "सुझाव")
  static let importantAlert: Phrase = Phrase(
    "Important", es: "Importante", de: "Wichtig", ar: "مهم", hi: "महत्वपूर्ण")
  static let warningAlert: Phrase = Phrase(
    "Warning", es: "Advertencia", de: "Warnung", ar: "تحذير", hi: "चेतावनी")
  static let cautionAlert: Phrase = Phrase(
    "Caution", es: "Precaución", de: "Vorsicht", ar: "تنبيه", hi: "सावधानी")
}
