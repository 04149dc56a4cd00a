import TintproofUI

/// The app's localized text. The translations are model-written.
enum Strings {
  static let signUp: Phrase = Phrase(
    "Sign up", es: "Registro", de: "Registrieren", ar: "التسجيل", hi: "साइन अप")
  static let dashboard: Phrase = Phrase(
    "Dashboard", es: "Panel", de: "Übersicht", ar: "لوحة التحكم", hi: "डैशबोर्ड")
  static let profile: Phrase = Phrase(
    "Profile", es: "Perfil", de: "Profil", ar: "الملف", hi: "प्रोफ़ाइल")
  static let settings: Phrase = Phrase(
    "Settings", es: "Ajustes", de: "Einstellungen", ar: "الإعدادات", hi: "सेटिंग")
  static let quit: Phrase = Phrase("quit", es: "salir", de: "beenden", ar: "خروج", hi: "बाहर")
  static let createAccount: Phrase = Phrase(
    "Create account", es: "Crear cuenta", de: "Konto erstellen", ar: "إنشاء حساب", hi: "खाता बनाएँ")
  static let trial: Phrase = Phrase(
    "Free for 14 days. No card needed.", es: "Gratis 14 días. Sin tarjeta.",
    de: "14 Tage kostenlos, ohne Karte.", ar: "مجاني لمدة 14 يومًا، بلا بطاقة.",
    hi: "14 दिन मुफ़्त। कार्ड ज़रूरी नहीं।")
  static let company: Phrase = Phrase(
    "Company", es: "Empresa", de: "Firma", ar: "الشركة", hi: "कंपनी")
  static let email: Phrase = Phrase(
    "Work email", es: "Correo de trabajo", de: "Geschäftliche E-Mail", ar: "بريد العمل",
    hi: "कार्य ईमेल")
  static let password: Phrase = Phrase(
    "Password", es: "Contraseña", de: "Passwort", ar: "كلمة المرور", hi: "पासवर्ड")
  static let repeatPassword: Phrase = Phrase(
    "Repeat password", es: "Repite la contraseña", de: "Passwort wiederholen",
    ar: "أعد كلمة المرور", hi: "पासवर्ड दोहराएँ")
  static let terms: Phrase = Phrase(
    "I accept the terms", es: "Acepto las condiciones", de: "Ich akzeptiere die Bedingungen",
    ar: "أوافق على الشروط", hi: "मुझे शर्तें स्वीकार हैं")
  static let welcome: Phrase = Phrase(
    "Welcome, {company}", es: "Bienvenidos, {company}", de: "Willkommen, {company}",
    ar: "مرحبًا، {company}", hi: "स्वागत है, {company}")
  static let plan: Phrase = Phrase(
    "Team plan", es: "Plan de equipo", de: "Team-Tarif", ar: "خطة الفريق", hi: "टीम प्लान")
  static let monthly: Phrase = Phrase(
    "USD a month", es: "USD al mes", de: "USD im Monat", ar: "دولارًا شهريًا", hi: "USD प्रति माह")
  static let seats: Phrase = Phrase("Seats", es: "Puestos", de: "Plätze", ar: "المقاعد", hi: "सीटें")
  static let storage: Phrase = Phrase(
    "Storage", es: "Almacenamiento", de: "Speicher", ar: "التخزين", hi: "स्टोरेज")
  static let preview: Phrase = Phrase(
    "Preview", es: "Vista previa", de: "Vorschau", ar: "معاينة", hi: "झलक")
  static let requests: Phrase = Phrase(
    "Requests", es: "Peticiones", de: "Anfragen", ar: "الطلبات", hi: "अनुरोध")
  static let budget: Phrase = Phrase(
    "Budget", es: "Presupuesto", de: "Budget", ar: "الميزانية", hi: "बजट")
  static let service: Phrase = Phrase(
    "Service", es: "Servicio", de: "Dienst", ar: "الخدمة", hi: "सेवा")
  static let region: Phrase = Phrase("Region", es: "Región", de: "Region", ar: "المنطقة", hi: "क्षेत्र")
  static let status: Phrase = Phrase("Status", es: "Estado", de: "Status", ar: "الحالة", hi: "स्थिति")
  static let latency: Phrase = Phrase(
    "Latency", es: "Latencia", de: "Latenz", ar: "التأخير", hi: "विलंब")
  static let live: Phrase = Phrase("Live", es: "Activo", de: "Aktiv", ar: "يعمل", hi: "चालू")
  static let slow: Phrase = Phrase("Slow", es: "Lento", de: "Langsam", ar: "بطيء", hi: "धीमा")
  static let down: Phrase = Phrase("Down", es: "Caído", de: "Ausfall", ar: "متوقف", hi: "बंद")
  static let starting: Phrase = Phrase(
    "Starting", es: "Iniciando", de: "Startet", ar: "يبدأ", hi: "शुरू")
  static let filter: Phrase = Phrase(
    "Filter services", es: "Filtrar servicios", de: "Dienste filtern", ar: "تصفية الخدمات",
    hi: "सेवाएँ छाँटें")
  static let noSelection: Phrase = Phrase(
    "Nothing selected", es: "Nada seleccionado", de: "Nichts ausgewählt", ar: "لم يُحدَّد شيء",
    hi: "कुछ नहीं चुना गया")
  static let restart: Phrase = Phrase(
    "Restart", es: "Reiniciar", de: "Neu starten", ar: "إعادة التشغيل", hi: "फिर शुरू करें")
  static let restartQuestion: Phrase = Phrase(
    "Restart {service}?", es: "¿Reiniciar {service}?", de: "{service} neu starten?",
    ar: "إعادة تشغيل {service}؟", hi: "{service} फिर शुरू करें?")
  static let restartWarning: Phrase = Phrase(
    "Open connections will be closed.", es: "Se cerrarán las conexiones abiertas.",
    de: "Offene Verbindungen werden getrennt.", ar: "ستُغلق الاتصالات المفتوحة.",
    hi: "खुले कनेक्शन बंद हो जाएँगे।")
  static let restarted: Phrase = Phrase(
    "{service} is live again", es: "{service} vuelve a estar activo", de: "{service} läuft wieder",
    ar: "عاد {service} للعمل", hi: "{service} फिर चालू है")
  static let badgeColor: Phrase = Phrase(
    "Badge colour", es: "Color de la insignia", de: "Abzeichenfarbe", ar: "لون الشارة",
    hi: "बैज का रंग")
  static let choose: Phrase = Phrase("choose", es: "elegir", de: "wählen", ar: "اختر", hi: "चुनें")
  static let recentThemes: Phrase = Phrase(
    "Recent themes", es: "Temas recientes", de: "Letzte Themes", ar: "السمات الأخيرة", hi: "हाल की थीम"
  )
  static let weeklyReport: Phrase = Phrase(
    "Email a weekly report", es: "Enviar un informe semanal", de: "Wochenbericht senden",
    ar: "إرسال تقرير أسبوعي", hi: "साप्ताहिक रिपोर्ट भेजें")
  static let signOut: Phrase = Phrase(
    "Sign out", es: "Cerrar sesión", de: "Abmelden", ar: "تسجيل الخروج", hi: "साइन आउट")
  static let theme: Phrase = Phrase("Theme", es: "Tema", de: "Theme", ar: "السمة", hi: "थीम")
  static let tenant: Phrase = Phrase(
    "Tenant", es: "Cliente", de: "Mandant", ar: "العميل", hi: "ग्राहक")
  static let noTenant: Phrase = Phrase(
    "None", es: "Ninguno", de: "Keiner", ar: "لا أحد", hi: "कोई नहीं")
  static let appearance: Phrase = Phrase(
    "Appearance", es: "Apariencia", de: "Darstellung", ar: "المظهر", hi: "रूप")
  static let system: Phrase = Phrase("System", es: "Sistema", de: "System", ar: "النظام", hi: "सिस्टम")
  static let light: Phrase = Phrase("Light", es: "Claro", de: "Hell", ar: "فاتح", hi: "हल्का")
  static let dark: Phrase = Phrase("Dark", es: "Oscuro", de: "Dunkel", ar: "داكن", hi: "गहरा")
  static let density: Phrase = Phrase(
    "Density", es: "Densidad", de: "Dichte", ar: "الكثافة", hi: "घनत्व")
  static let compact: Phrase = Phrase(
    "Compact", es: "Compacta", de: "Kompakt", ar: "مضغوطة", hi: "सघन")
  static let regular: Phrase = Phrase("Regular", es: "Normal", de: "Normal", ar: "عادية", hi: "सामान्य")
  static let roomy: Phrase = Phrase("Roomy", es: "Amplia", de: "Luftig", ar: "واسعة", hi: "खुला")
  static let language: Phrase = Phrase(
    "Language", es: "Idioma", de: "Sprache", ar: "اللغة", hi: "भाषा")
  static let serviceCount: Phrase = Phrase(
    [.one: "{count} service", .other: "{count} services"],
    es: [.one: "{count} servicio", .many: "{count} de servicios", .other: "{count} servicios"],
    de: [.one: "{count} Dienst", .other: "{count} Dienste"],
    ar: [
      .zero: "لا خدمات", .one: "خدمة واحدة", .two: "خدمتان", .few: "{count} خدمات",
      .many: "{count} خدمة", .other: "{count} خدمة",
    ],
    hi: [.one: "{count} सेवा", .other: "{count} सेवाएँ"])

  // MARK: The git client

  static let review: Phrase = Phrase(
    "Review", es: "Revisión", de: "Review", ar: "المراجعة", hi: "समीक्षा")
  static let staged: Phrase = Phrase(
    "{count} of {total} staged", es: "{count} de {total} preparados",
    de: "{count} von {total} vorgemerkt", ar: "{count} من {total} مُجهَّز",
    hi: "{total} में से {count} स्टेज")
  static let stageOnly: Phrase = Phrase(
    "Stage only this", es: "Preparar solo este", de: "Nur diese vormerken", ar: "جهّز هذا فقط",
    hi: "केवल इसे स्टेज करें")
  static let copyPath: Phrase = Phrase(
    "Copy path", es: "Copiar ruta", de: "Pfad kopieren", ar: "انسخ المسار", hi: "पथ कॉपी करें")
  static let discard: Phrase = Phrase(
    "Discard changes", es: "Descartar cambios", de: "Änderungen verwerfen", ar: "تجاهل التغييرات",
    hi: "बदलाव हटाएँ")
  static let message: Phrase = Phrase(
    "Commit message", es: "Mensaje del commit", de: "Commit-Nachricht", ar: "رسالة الإيداع",
    hi: "कमिट संदेश")
  static let commit: Phrase = Phrase(
    "Commit", es: "Confirmar", de: "Committen", ar: "إيداع", hi: "कमिट करें")
  static let history: Phrase = Phrase(
    "History", es: "Historial", de: "Verlauf", ar: "السجل", hi: "इतिहास")
  static let noChanges: Phrase = Phrase(
    "Nothing to commit", es: "Nada que confirmar", de: "Nichts zu committen", ar: "لا شيء للإيداع",
    hi: "कमिट करने को कुछ नहीं")

  // MARK: The assistant

  static let assistant: Phrase = Phrase(
    "Assistant", es: "Asistente", de: "Assistent", ar: "المساعد", hi: "सहायक")
  static let ask: Phrase = Phrase(
    "Ask, or type / for commands and @ for files",
    es: "Pregunta, o usa / para comandos y @ para archivos",
    de: "Frage, / für Befehle oder @ für Dateien", ar: "اسأل، أو اكتب / للأوامر و@ للملفات",
    hi: "पूछें, या कमांड के लिए / और फ़ाइल के लिए @ लिखें")
  static let stop: Phrase = Phrase("stop", es: "detener", de: "anhalten", ar: "أوقف", hi: "रोकें")
  static let newChat: Phrase = Phrase(
    "Start a new conversation", es: "Empieza una conversación", de: "Neues Gespräch beginnen",
    ar: "ابدأ محادثة جديدة", hi: "नई बातचीत शुरू करें")
  static let reviewChanges: Phrase = Phrase(
    "Review the changes", es: "Revisa los cambios", de: "Änderungen prüfen", ar: "راجع التغييرات",
    hi: "बदलावों की समीक्षा करें")
  static let runTests: Phrase = Phrase(
    "Run the tests", es: "Ejecuta las pruebas", de: "Tests ausführen", ar: "شغّل الاختبارات",
    hi: "टेस्ट चलाएँ")
  static let context: Phrase = Phrase(
    "Context", es: "Contexto", de: "Kontext", ar: "السياق", hi: "संदर्भ")
  static let tokens: Phrase = Phrase("Tokens", es: "Tokens", de: "Tokens", ar: "الرموز", hi: "टोकन")

  // MARK: The process monitor

  static let monitor: Phrase = Phrase(
    "Monitor", es: "Monitor", de: "Monitor", ar: "المراقبة", hi: "मॉनिटर")
  static let user: Phrase = Phrase(
    "User", es: "Usuario", de: "Benutzer", ar: "المستخدم", hi: "उपयोगकर्ता")
  static let network: Phrase = Phrase(
    "Network", es: "Red", de: "Netzwerk", ar: "الشبكة", hi: "नेटवर्क")
  static let received: Phrase = Phrase("In", es: "Entrada", de: "Ein", ar: "وارد", hi: "आवक")
  static let sent: Phrase = Phrase("Out", es: "Salida", de: "Aus", ar: "صادر", hi: "जावक")
  static let memory: Phrase = Phrase(
    "Memory", es: "Memoria", de: "Speicher", ar: "الذاكرة", hi: "मेमोरी")
  static let swap: Phrase = Phrase("Swap", es: "Swap", de: "Swap", ar: "التبديل", hi: "स्वैप")
  static let disk: Phrase = Phrase("Disk", es: "Disco", de: "Platte", ar: "القرص", hi: "डिस्क")
  static let process: Phrase = Phrase(
    "Process", es: "Proceso", de: "Prozess", ar: "العملية", hi: "प्रोसेस")
  static let command: Phrase = Phrase(
    "Command", es: "Comando", de: "Befehl", ar: "الأمر", hi: "कमांड")
  static let filterProcesses: Phrase = Phrase(
    "Filter processes", es: "Filtrar procesos", de: "Prozesse filtern", ar: "تصفية العمليات",
    hi: "प्रोसेस छाँटें")
  static let pause: Phrase = Phrase(
    "Pause", es: "Pausar", de: "Anhalten", ar: "إيقاف مؤقت", hi: "रोकें")
  static let paused: Phrase = Phrase(
    "Paused", es: "En pausa", de: "Pausiert", ar: "متوقفة", hi: "रुका")
  static let resume: Phrase = Phrase(
    "Resume", es: "Reanudar", de: "Fortsetzen", ar: "استئناف", hi: "जारी रखें")
  static let copyCommand: Phrase = Phrase(
    "Copy command", es: "Copiar comando", de: "Befehl kopieren", ar: "انسخ الأمر", hi: "कमांड कॉपी करें")
  static let end: Phrase = Phrase(
    "End {process}", es: "Finalizar {process}", de: "{process} beenden", ar: "إنهاء {process}",
    hi: "{process} बंद करें")
  static let processCount: Phrase = Phrase(
    [.one: "{count} process", .other: "{count} processes"],
    es: [.one: "{count} proceso", .many: "{count} de procesos", .other: "{count} procesos"],
    de: [.one: "{count} Prozess", .other: "{count} Prozesse"],
    ar: [
      .zero: "لا عمليات", .one: "عملية واحدة", .two: "عمليتان", .few: "{count} عمليات",
      .many: "{count} عملية", .other: "{count} عملية",
    ],
    hi: [.one: "{count} प्रोसेस", .other: "{count} प्रोसेस"])
}
