import Tintproof
import TintproofViews

/// Asks the first ``Form`` in a view one field at a time. Apps call `runPlain`, which drives this.
///
/// The form reports its fields each time it is drawn. So draw the view again after each step,
/// because an answer can add or remove fields.
@_spi(Package)
@MainActor
public final class FormInterview {
  private var current: (form: FormModel, environment: EnvironmentValues)?
  private var answered: [FormField] = []
  private var submitted: FormModel?
  private var hasBegun: Bool = false

  /// More attempts than a person needs. The limit stops a pipe that repeats one line for ever.
  private static let attemptLimit: Int = 50
  /// The field that was last asked, and how many times in a row.
  private var attempts: (field: ObjectIdentifier?, count: Int) = (nil, 0)

  /// Creates an interview that has seen no form yet.
  public init() {}

  /// Wraps `view` so that its forms report to this interview.
  public func watching(_ view: some View) -> some View {
    view
      .environment(\.formObserver) { [weak self] form, environment in
        if self?.current == nil && !form.fields.isEmpty { self?.current = (form, environment) }
      }
      .drawing { canvas, content, _ in
        self.current = nil
        content.draw(on: canvas)
      }
  }

  /// Whether there is a form that has not been submitted, or on which the app has since set an
  /// error.
  public var hasOpenForm: Bool {
    guard let form = current?.form else { return false }
    return form !== submitted || form.fields.contains(where: \.hasAppError)
  }

  /// Whether the form's submit button is loading.
  public var isBusy: Bool { current?.form.isBusy ?? false }

  /// Asks the first field that is unanswered or wrong, and returns whether there was one.
  public func askNext(on console: PlainConsole) throws -> Bool {
    guard let (form, environment) = current,
      let index = form.fields.firstIndex(where: { !isAnswered($0) || $0.problem != nil })
    else { return false }
    let field = form.fields[index]
    let prompt = FieldPrompt(field: field, environment: environment)
    func write(lines: [String]) throws { try console.write(lines.map { $0 + "\n" }.joined()) }
    func error(_ message: String) -> [String] {
      [environment.localized(.errorLine.with("message", message))]
    }

    attempts = (field.id, attempts.field == field.id ? attempts.count + 1 : 1)
    if attempts.count > Self.attemptLimit { throw PlainFormError.endlessInput(field: field.label) }
    if !hasBegun { try write(lines: [environment.localized(.howToAnswer)]) }
    hasBegun = true
    if attempts.count == 1 { try write(lines: prompt.introduction) }
    if let problem = field.problem, isAnswered(field) || field.hasAppError {
      try write(lines: error(problem))
    }

    let answer = try prompt.answer(on: console)
    answered.removeAll { $0.id == field.id }
    if answer == FieldPrompt.back {
      answered.removeAll { $0.id == form.fields[max(index - 1, 0)].id }
    } else if !answer.isEmpty,
      let rejection = field.value.set(answer == FieldPrompt.clear ? "" : answer)
    {
      try write(lines: error(environment.localized(rejection)))
    } else {
      answered.append(field)
    }
    return true
  }

  /// Submits the form.
  public func submit() throws(PlainFormError) {
    guard let form = current?.form else { return }
    guard !form.isSubmitDisabled, !form.isBusy else { throw .submitDisabled }
    submitted = form
    form.submit()
  }

  private func isAnswered(_ field: FormField) -> Bool { answered.contains { $0.id == field.id } }
}

extension EnvironmentValues {
  /// Each form calls this after its fields are drawn.
  var formObserver: FormObserverKey.Value {
    get { self[FormObserverKey.self] }
    set { self[FormObserverKey.self] = newValue }
  }
}

enum FormObserverKey: EnvironmentKey {
  static let defaultValue: (@MainActor (FormModel, EnvironmentValues) -> Void)? = nil
}

/// The text that asks for one field in plain mode, and the reading of its answer.
@MainActor
private struct FieldPrompt {
  let field: FormField
  let environment: EnvironmentValues

  private static let lineLimit: Int = 10_000

  /// The lines that are printed once, before the first prompt.
  var introduction: [String] {
    var lines = field.help.map { [$0] } ?? []
    if case .choice(let titles) = field.value.kind {
      lines += titles.enumerated().map { "  \($0 + 1). \($1)" }
    }
    if field.value.kind == .lines { lines.append(environment.localized(.endWithDot)) }
    return lines.isEmpty ? [""] : ["", field.label] + lines
  }

  /// Prompts, and returns the answer. An empty one keeps the value.
  func answer(on console: PlainConsole) throws -> String {
    try console.write(prompt)
    let first = try line(from: console)
    switch field.value.kind {
    case .secret: return first
    case .lines where !["", Self.clear, Self.back].contains(first):
      return try paragraphs(from: first, on: console)
    default:
      return String(
        first.drop(while: \.isWhitespace).reversed().drop(while: \.isWhitespace).reversed())
    }
  }

  /// The answer that empties a field.
  static let clear: String = "-"
  /// The answer that returns to the question before.
  static let back: String = "<"

  private var prompt: String {
    var notes = field.isRequired ? [environment.localized(.requiredNote)] : []
    if field.value.kind == .flag { notes.append(environment.localized(.yesOrNo)) }
    let note = notes.isEmpty ? "" : " (\(notes.joined(separator: ", ")))"
    return field.label + note + (current.isEmpty ? "" : " [\(current)]") + ": "
  }

  private var current: String {
    let text = field.value.text
    return switch field.value.kind {
    case .flag: environment.localized(text.isEmpty ? .answerNo : .answerYes)
    case .secret: text.isEmpty ? "" : environment.localized(.hiddenValue)
    default: text.split(whereSeparator: \.isNewline).joined(separator: " ")
    }
  }

  private func line(from console: PlainConsole) throws -> String {
    guard let line = try console.read(field.value.kind == .secret) else {
      throw PlainFormError.endOfInput(field: field.label)
    }
    return line
  }

  private func paragraphs(from first: String, on console: PlainConsole) throws -> String {
    var lines: [String] = []
    var next: String = first
    while next.split(whereSeparator: \.isWhitespace) != ["."] {
      guard lines.count < Self.lineLimit else {
        throw PlainFormError.endlessInput(field: field.label)
      }
      lines.append(next)
      next = try line(from: console)
    }
    return lines.joined(separator: "\n")
  }
}

// The messages of plain mode. The translations are model-written.
extension Phrase {
  fileprivate static let howToAnswer: Phrase = Phrase(
    "Enter keeps the value in brackets. Type - to clear it, or < to go back.",
    es: "Intro conserva el valor entre corchetes. Escribe - para borrarlo o < para volver.",
    de: "Die Eingabetaste behält den Wert in Klammern. - löscht ihn, < geht zurück.",
    ar: "يُبقي مفتاح الإدخال القيمة التي بين القوسين. اكتب - لمسحها أو < للرجوع.",
    hi: "Enter कोष्ठक का मान रखता है। मिटाने के लिए - और पीछे जाने के लिए < लिखें।")
  fileprivate static let endWithDot: Phrase = Phrase(
    "End with a line that holds only a dot.", es: "Termina con una línea que solo tenga un punto.",
    de: "Schließen Sie mit einer Zeile, die nur einen Punkt enthält.",
    ar: "اختم بسطر فيه نقطة فقط.", hi: "अंत में ऐसी पंक्ति लिखें जिसमें केवल एक बिंदु हो।")
  fileprivate static let errorLine: Phrase = Phrase(
    "Error: {message}", es: "Error: {message}", de: "Fehler: {message}", ar: "خطأ: {message}",
    hi: "त्रुटि: {message}")
  fileprivate static let requiredNote: Phrase = Phrase(
    "required", es: "obligatorio", de: "Pflichtfeld", ar: "مطلوب", hi: "आवश्यक")
  fileprivate static let yesOrNo: Phrase = Phrase(
    "yes or no", es: "sí o no", de: "ja oder nein", ar: "نعم أو لا", hi: "हाँ या नहीं")
  fileprivate static let answerYes: Phrase = Phrase("yes", es: "sí", de: "ja", ar: "نعم", hi: "हाँ")
  fileprivate static let answerNo: Phrase = Phrase("no", es: "no", de: "nein", ar: "لا", hi: "नहीं")
  fileprivate static let hiddenValue: Phrase = Phrase(
    "hidden", es: "oculto", de: "verborgen", ar: "مخفي", hi: "छिपा हुआ")
}
