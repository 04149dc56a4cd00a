import Tintproof

// The messages of forms. The translations are model-written.
extension Phrase {
  static let submit: Phrase = Phrase("submit", es: "enviar", de: "senden", ar: "أرسل", hi: "भेजें")
  static let needAttention: Phrase = Phrase(
    [.one: "{count} field needs attention.", .other: "{count} fields need attention."],
    es: [.one: "Revisa {count} campo.", .other: "Revisa {count} campos."],
    de: [.one: "Prüfen Sie {count} Feld.", .other: "Prüfen Sie {count} Felder."],
    ar: [
      .zero: "لا حقول تحتاج إلى مراجعة.", .one: "حقل واحد يحتاج إلى مراجعة.",
      .two: "حقلان يحتاجان إلى مراجعة.", .few: "{count} حقول تحتاج إلى مراجعة.",
      .many: "{count} حقلًا يحتاج إلى مراجعة.", .other: "{count} حقل يحتاج إلى مراجعة.",
    ], hi: "{count} फ़ील्ड पर ध्यान दें।")
  static let mustAgree: Phrase = Phrase(
    "This is needed to go on.", es: "Es necesario para continuar.",
    de: "Das ist nötig, um fortzufahren.", ar: "هذا مطلوب للمتابعة.",
    hi: "आगे बढ़ने के लिए यह ज़रूरी है।")
  static let mustChoose: Phrase = Phrase(
    "Choose one.", es: "Elige una opción.", de: "Wählen Sie eine Option.", ar: "اختر خيارًا.",
    hi: "एक विकल्प चुनें।")
  static let notYesOrNo: Phrase = Phrase(
    "Answer yes or no.", es: "Responde sí o no.", de: "Antworten Sie mit ja oder nein.",
    ar: "أجب بنعم أو لا.", hi: "हाँ या नहीं में उत्तर दें।")
  static let notAChoice: Phrase = Phrase(
    "Enter a number from 1 to {last}.", es: "Escribe un número del 1 al {last}.",
    de: "Geben Sie eine Zahl von 1 bis {last} ein.", ar: "أدخل رقمًا من 1 إلى {last}.",
    hi: "1 से {last} तक की संख्या लिखें।")
  static let rejectedCharacter: Phrase = Phrase(
    "Leave out “{character}”.", es: "Quita «{character}».", de: "Lassen Sie „{character}“ weg.",
    ar: "احذف «{character}».", hi: "“{character}” हटाएँ।")
}
