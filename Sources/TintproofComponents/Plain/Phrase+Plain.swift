import Tintproof

// The messages of plain mode. The translations are model-written.
extension Phrase {
  static let howToAnswer: Phrase = Phrase(
    "Enter keeps the value in brackets. Type - to clear it, or < to go back.",
    es: "Intro conserva el valor entre corchetes. Escribe - para borrarlo o < para volver.",
    de: "Die Eingabetaste behält den Wert in Klammern. - löscht ihn, < geht zurück.",
    ar: "يُبقي مفتاح الإدخال القيمة التي بين القوسين. اكتب - لمسحها أو < للرجوع.",
    hi: "Enter कोष्ठक का मान रखता है। मिटाने के लिए - और पीछे जाने के लिए < लिखें।")
  static let endWithDot: Phrase = Phrase(
    "End with a line that holds only a dot.", es: "Termina con una línea que solo tenga un punto.",
    de: "Schließen Sie mit einer Zeile, die nur einen Punkt enthält.",
    ar: "اختم بسطر فيه نقطة فقط.", hi: "अंत में ऐसी पंक्ति लिखें जिसमें केवल एक बिंदु हो।")
  static let errorLine: Phrase = Phrase(
    "Error: {message}", es: "Error: {message}", de: "Fehler: {message}", ar: "خطأ: {message}",
    hi: "त्रुटि: {message}")
  static let requiredNote: Phrase = Phrase(
    "required", es: "obligatorio", de: "Pflichtfeld", ar: "مطلوب", hi: "आवश्यक")
  static let yesOrNo: Phrase = Phrase(
    "yes or no", es: "sí o no", de: "ja oder nein", ar: "نعم أو لا", hi: "हाँ या नहीं")
  static let answerYes: Phrase = Phrase("yes", es: "sí", de: "ja", ar: "نعم", hi: "हाँ")
  static let answerNo: Phrase = Phrase("no", es: "no", de: "nein", ar: "لا", hi: "नहीं")
  static let hiddenValue: Phrase = Phrase(
    "hidden", es: "oculto", de: "verborgen", ar: "مخفي", hi: "छिपा हुआ")
  static let searchOptions: Phrase = Phrase(
    "Options: {total}. Type part of a name to search, or ? to list them all.",
    es: "Opciones: {total}. Escribe parte de un nombre para buscar, o ? para verlas todas.",
    de: "Optionen: {total}. Ein Teil des Namens sucht, ? listet alle auf.",
    ar: "الخيارات: {total}. اكتب جزءًا من الاسم للبحث، أو ? لعرضها كلها.",
    hi: "विकल्प: {total}। खोजने के लिए नाम का हिस्सा, या सब देखने के लिए ? लिखें।")
  static let moreMatches: Phrase = Phrase(
    "And {rest} more. Type more of the name.", es: "Y {rest} más. Escribe más del nombre.",
    de: "Und {rest} weitere. Geben Sie mehr vom Namen ein.",
    ar: "و{rest} غيرها. اكتب المزيد من الاسم.", hi: "{rest} और हैं। नाम का और हिस्सा लिखें।")
  static let noOptionMatches: Phrase = Phrase(
    "No option matches “{answer}”.", es: "Ninguna opción coincide con «{answer}».",
    de: "Keine Option passt zu „{answer}“.", ar: "لا خيار يطابق «{answer}».",
    hi: "“{answer}” से कोई विकल्प नहीं मिलता।")
  static let messageLabel: Phrase = Phrase(
    "Message", es: "Mensaje", de: "Nachricht", ar: "الرسالة", hi: "संदेश")
  static let howToSend: Phrase = Phrase(
    "Enter sends. End a line with a backslash to add another, or with Tab to list completions.",
    es:
      "Intro envía. Acaba la línea con barra inversa para seguir, o con Tab para ver sugerencias.",
    de: "Die Eingabetaste sendet. Ein Backslash am Zeilenende setzt fort, Tab zeigt Vorschläge.",
    ar: "يُرسل مفتاح الإدخال. اختم السطر بشرطة مائلة عكسية للمتابعة، أو بـ Tab لعرض الاقتراحات.",
    hi: "Enter भेजता है। अगली पंक्ति के लिए अंत में बैकस्लैश, या सुझावों के लिए Tab लगाएँ।")
  static let messageNotSent: Phrase = Phrase(
    "This message cannot be sent now.", es: "Este mensaje no se puede enviar ahora.",
    de: "Diese Nachricht kann jetzt nicht gesendet werden.", ar: "لا يمكن إرسال هذه الرسالة الآن.",
    hi: "यह संदेश अभी नहीं भेजा जा सकता।")
  static let noCompletions: Phrase = Phrase(
    "No completions.", es: "No hay sugerencias.", de: "Keine Vorschläge.", ar: "لا اقتراحات.",
    hi: "कोई सुझाव नहीं।")
}
