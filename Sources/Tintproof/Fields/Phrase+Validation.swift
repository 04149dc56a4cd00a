// The validators' messages. The translations are model-written.
extension Phrase {
  static let fillIn: Phrase = Phrase(
    "Fill in this field.", es: "Rellena este campo.", de: "Füllen Sie dieses Feld aus.",
    ar: "املأ هذا الحقل.", hi: "यह फ़ील्ड भरें।")
  static let notEmail: Phrase = Phrase(
    "Enter an address like name@example.com.", es: "Escribe una dirección como nombre@example.com.",
    de: "Geben Sie eine Adresse wie name@example.com ein.", ar: "أدخل عنوانًا مثل name@example.com.",
    hi: "name@example.com जैसा पता लिखें।")
  static let mismatch: Phrase = Phrase(
    "The two entries differ.", es: "Los dos valores no coinciden.",
    de: "Die beiden Eingaben sind verschieden.", ar: "القيمتان غير متطابقتين.",
    hi: "दोनों प्रविष्टियाँ अलग हैं।")
  static let tooShort: Phrase = Phrase(
    [.one: "Use at least {count} character.", .other: "Use at least {count} characters."],
    es: [.one: "Usa al menos {count} carácter.", .other: "Usa al menos {count} caracteres."],
    de: "Verwenden Sie mindestens {count} Zeichen.",
    ar: [
      .zero: "استخدم {count} حرف على الأقل.", .one: "استخدم حرفًا واحدًا على الأقل.",
      .two: "استخدم حرفين على الأقل.", .few: "استخدم {count} أحرف على الأقل.",
      .many: "استخدم {count} حرفًا على الأقل.", .other: "استخدم {count} حرف على الأقل.",
    ], hi: "कम से कम {count} अक्षर लिखें।")
  static let tooLong: Phrase = Phrase(
    [.one: "Use at most {count} character.", .other: "Use at most {count} characters."],
    es: [.one: "Usa como máximo {count} carácter.", .other: "Usa como máximo {count} caracteres."],
    de: "Verwenden Sie höchstens {count} Zeichen.",
    ar: [
      .zero: "لا تستخدم أي حرف.", .one: "استخدم حرفًا واحدًا على الأكثر.",
      .two: "استخدم حرفين على الأكثر.", .few: "استخدم {count} أحرف على الأكثر.",
      .many: "استخدم {count} حرفًا على الأكثر.", .other: "استخدم {count} حرف على الأكثر.",
    ], hi: "अधिकतम {count} अक्षर लिखें।")
  static let notNumber: Phrase = Phrase(
    "Enter a number.", es: "Escribe un número.", de: "Geben Sie eine Zahl ein.", ar: "أدخل رقمًا.",
    hi: "कोई संख्या लिखें।")
  static let notInteger: Phrase = Phrase(
    "Enter a whole number, in digits alone.", es: "Escribe un número entero, solo con cifras.",
    de: "Geben Sie eine ganze Zahl ein, nur in Ziffern.", ar: "أدخل عددًا صحيحًا بالأرقام فقط.",
    hi: "केवल अंकों में पूर्ण संख्या लिखें।")
  static let ambiguousComma: Phrase = Phrase(
    "Leave out the comma, or use a point for decimals.",
    es: "Quita la coma, o usa un punto para los decimales.",
    de: "Lassen Sie das Komma weg, oder setzen Sie einen Dezimalpunkt.",
    ar: "احذف الفاصلة، أو استخدم نقطة للكسور العشرية.",
    hi: "अल्पविराम हटाएँ, या दशमलव के लिए बिंदु लगाएँ।")
  static let tooSmall: Phrase = Phrase(
    "Enter {limit} or more.", es: "Escribe {limit} o más.", de: "Geben Sie mindestens {limit} ein.",
    ar: "أدخل {limit} أو أكثر.", hi: "{limit} या अधिक लिखें।")
  static let tooLarge: Phrase = Phrase(
    "Enter {limit} or less.", es: "Escribe {limit} o menos.",
    de: "Geben Sie höchstens {limit} ein.",
    ar: "أدخل {limit} أو أقل.", hi: "{limit} या कम लिखें।")
}
