import Tintproof
import TintproofViews

/// Asks the first ``Form`` in a view one field at a time. Apps call `runPlain`, which drives this.
///
/// It knows the form as it was last drawn, so the view must be drawn again after each step. That
/// is how a field that an answer brings out comes to be asked.
@_spi(Package)
@MainActor
public final class FormInterview {
  private var drawn: (form: FormModel, environment: EnvironmentValues)?
  private var answered: [FormField] = []
  private var sent: FormModel?
  private var hasBegun: Bool = false

  /// Enough for any person, and an end to a pipe that repeats one line for ever.
  private static let attemptLimit: Int = 50
  /// The field that was last asked, and how many times in a row.
  private var attempts: (field: ObjectIdentifier?, count: Int) = (nil, 0)

  /// Creates an interview that has seen no form yet.
  public init() {}

  /// The view to draw in place of `view`.
  public func watching(_ view: some View) -> some View {
    view
      .environment(\.formObserver) { [weak self] form, environment in
        if self?.drawn == nil && !form.fields.isEmpty { self?.drawn = (form, environment) }
      }
      .drawing { canvas, content, _ in
        self.drawn = nil
        content.draw(on: canvas)
      }
  }

  /// Whether there is a form that has not been sent, or that the app has sent back with an error.
  public var hasOpenForm: Bool {
    guard let form = drawn?.form else { return false }
    return form !== sent || form.fields.contains(where: \.hasAppError)
  }

  /// Whether the form's submit button is loading.
  public var isBusy: Bool { drawn?.form.isBusy ?? false }

  /// Asks the first field that is unanswered or wrong, and returns whether there was one.
  public func askNext(on console: PlainConsole) throws -> Bool {
    guard let (form, environment) = drawn,
      let index = form.fields.firstIndex(where: { !isAnswered($0) || $0.problem != nil })
    else { return false }
    let field = form.fields[index]
    let question = Question(field: field, environment: environment)
    func say(_ lines: [String]) throws { try console.write(lines.map { $0 + "\n" }.joined()) }
    func error(_ message: String) -> [String] {
      [environment.localized(.errorLine.with("message", message))]
    }

    attempts = (field.id, attempts.field == field.id ? attempts.count + 1 : 1)
    if attempts.count > Self.attemptLimit { throw PlainFormError.endlessInput(field: field.label) }
    if !hasBegun { try say([environment.localized(.howToAnswer)]) }
    hasBegun = true
    if attempts.count == 1 { try say(question.introduction) }
    if let problem = field.problem, isAnswered(field) || field.hasAppError {
      try say(error(problem))
    }

    let answer = try question.answer(on: console)
    answered.removeAll { $0.id == field.id }
    if answer == Question.back {
      answered.removeAll { $0.id == form.fields[max(index - 1, 0)].id }
    } else if !answer.isEmpty, let refusal = field.value.set(answer == Question.clear ? "" : answer)
    {
      try say(error(environment.localized(refusal)))
    } else {
      answered.append(field)
    }
    return true
  }

  /// Sends the form.
  public func submit() throws(PlainFormError) {
    guard let form = drawn?.form else { return }
    guard !form.isLocked, !form.isBusy else { throw .submitDisabled }
    sent = form
    form.submit()
  }

  private func isAnswered(_ field: FormField) -> Bool { answered.contains { $0.id == field.id } }
}

extension EnvironmentValues {
  /// Told of each form once its fields are drawn.
  var formObserver: FormObserverKey.Value {
    get { self[FormObserverKey.self] }
    set { self[FormObserverKey.self] = newValue }
  }
}

enum FormObserverKey: EnvironmentKey {
  static let defaultValue: (@MainActor (FormModel, EnvironmentValues) -> Void)? = nil
}
