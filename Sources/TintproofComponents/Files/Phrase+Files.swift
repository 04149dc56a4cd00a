import Tintproof

// The words of the file picker. The translations are model-written.
extension Phrase {
  static let nameOrPath: Phrase = Phrase(
    "Type a name or a path", es: "Escribe un nombre o una ruta", de: "Name oder Pfad eingeben",
    ar: "اكتب اسمًا أو مسارًا", hi: "नाम या पथ लिखें")
  static let chooseThisFolder: Phrase = Phrase(
    "Choose this folder", es: "Elegir esta carpeta", de: "Diesen Ordner wählen",
    ar: "اختر هذا المجلد", hi: "यह फ़ोल्डर चुनें")
  static let items: Phrase = Phrase(
    [.one: "{count} item", .other: "{count} items"],
    es: [.one: "{count} elemento", .other: "{count} elementos"],
    de: [.one: "{count} Eintrag", .other: "{count} Einträge"],
    ar: [
      .zero: "لا عناصر", .one: "عنصر واحد", .two: "عنصران", .few: "{count} عناصر",
      .many: "{count} عنصرًا", .other: "{count} عنصر",
    ], hi: "{count} आइटम")
  static let parentFolder: Phrase = Phrase(
    "go up", es: "subir", de: "nach oben", ar: "للأعلى", hi: "ऊपर जाएँ")
  static let hiddenFiles: Phrase = Phrase(
    "hidden files", es: "ocultos", de: "versteckte Dateien", ar: "الملفات المخفية",
    hi: "छिपी फ़ाइलें")
  static let readAgain: Phrase = Phrase(
    "reload", es: "recargar", de: "neu laden", ar: "أعد التحميل", hi: "फिर लोड करें")
  static let readingFolder: Phrase = Phrase(
    "Reading the folder", es: "Leyendo la carpeta", de: "Ordner wird gelesen",
    ar: "جارٍ قراءة المجلد", hi: "फ़ोल्डर पढ़ा जा रहा है")
  static let nothingInFolder: Phrase = Phrase(
    "Nothing to choose here", es: "Aquí no hay nada que elegir", de: "Hier gibt es keine Auswahl",
    ar: "لا شيء للاختيار هنا", hi: "यहाँ चुनने को कुछ नहीं")
  static let noSubfolders: Phrase = Phrase(
    "No folders inside", es: "No contiene carpetas", de: "Keine Unterordner",
    ar: "لا مجلدات بداخله", hi: "अंदर कोई फ़ोल्डर नहीं")
  static let cannotOpenFolder: Phrase = Phrase(
    "Cannot open this folder", es: "No se puede abrir esta carpeta",
    de: "Der Ordner lässt sich nicht öffnen", ar: "تعذّر فتح هذا المجلد",
    hi: "यह फ़ोल्डर नहीं खुल सका")
  static let brokenLink: Phrase = Phrase(
    "broken link", es: "enlace roto", de: "defekter Link", ar: "رابط معطوب", hi: "टूटा लिंक")
  static let linkLeadsNowhere: Phrase = Phrase(
    "This link leads nowhere.", es: "Este enlace no lleva a ningún sitio.",
    de: "Dieser Link führt ins Leere.", ar: "هذا الرابط لا يؤدي إلى شيء.",
    hi: "यह लिंक कहीं नहीं जाता।")
  static let nameNotFound: Phrase = Phrase(
    "“{name}” is not in this folder.", es: "«{name}» no está en esta carpeta.",
    de: "„{name}“ ist nicht in diesem Ordner.", ar: "«{name}» ليس في هذا المجلد.",
    hi: "“{name}” इस फ़ोल्डर में नहीं है।")
  static let wrongEnding: Phrase = Phrase(
    "Choose a file that ends in {endings}.", es: "Elige un archivo que termine en {endings}.",
    de: "Wählen Sie eine Datei mit der Endung {endings}.", ar: "اختر ملفًا ينتهي بـ {endings}.",
    hi: "ऐसी फ़ाइल चुनें जिसके अंत में {endings} हो।")
  static let notAFolder: Phrase = Phrase(
    "It is a file, not a folder.", es: "Es un archivo, no una carpeta.",
    de: "Das ist eine Datei, kein Ordner.", ar: "هذا ملف وليس مجلدًا.",
    hi: "यह फ़ाइल है, फ़ोल्डर नहीं।")

  private static let pathNotFound: Phrase = Phrase(
    "It does not exist, or it was moved.", es: "No existe o se ha movido.",
    de: "Er existiert nicht oder wurde verschoben.", ar: "إنه غير موجود أو تم نقله.",
    hi: "यह मौजूद नहीं है, या हटा दिया गया है।")
  private static let notPermitted: Phrase = Phrase(
    "You do not have permission to read it.", es: "No tienes permiso de lectura.",
    de: "Ihnen fehlt die Leseberechtigung.", ar: "ليس لديك إذن بقراءته.",
    hi: "आपको इसे पढ़ने की अनुमति नहीं है।")
  private static let linkLoop: Phrase = Phrase(
    "Its links go round in a loop.", es: "Sus enlaces forman un bucle.",
    de: "Die Links bilden eine Schleife.", ar: "روابطه تدور في حلقة.",
    hi: "इसके लिंक एक चक्र बनाते हैं।")

  /// Says why a source could not read a path.
  static func reason(for error: any Error) -> Phrase {
    switch error as? FileSourceError {
    case .some(.notFound): .pathNotFound
    case .some(.notPermitted): .notPermitted
    case .some(.notAFolder): .notAFolder
    case .some(.linkLoop): .linkLoop
    default: Phrase("{reason}").with("reason", "\(error)".shownAsName)
    }
  }
}
