import Tintproof

// The translations are model-written.
extension Phrase {
  static let backTitle: Phrase = Phrase("Back", es: "Atrás", de: "Zurück", ar: "رجوع", hi: "वापस")
  static let goBack: Phrase = Phrase("back", es: "atrás", de: "zurück", ar: "ارجع", hi: "वापस जाएँ")
  static let groupExpanded: Phrase = Phrase(
    "expanded", es: "expandido", de: "ausgeklappt", ar: "موسّع", hi: "खुला")
  static let groupCollapsed: Phrase = Phrase(
    "collapsed", es: "contraído", de: "eingeklappt", ar: "مطويّ", hi: "सिमटा")
  static let paneDivider: Phrase = Phrase(
    "Divider", es: "Divisor", de: "Trennlinie", ar: "الفاصل", hi: "विभाजक")
  static let resizePanes: Phrase = Phrase(
    "resize", es: "redimensionar", de: "Größe ändern", ar: "غيّر الحجم", hi: "आकार बदलें")
}
