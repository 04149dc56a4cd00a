import Tintproof
import TintproofViews

/// Asks the inputs of a view one line at a time: its first ``Form``, the fields that are in no form,
/// and its first ``PromptEditor``. Apps call `runPlain`, which drives this.
///
/// The inputs report here each time they are drawn. So draw the view again after each step, because
/// an answer can add or remove fields.
@_spi(Package)
@MainActor
public final class FormInterview {
  /// Runs a change, and then draws the view again.
  public typealias Redraw = @MainActor (_ change: () -> Void) -> Void

  private let asksLooseFields: Bool
  private let explains: Bool

  // What the last frame held.
  private var form: FormModel?
  private var message: MessagePrompt?
  /// The form's environment, or else the root's. It has the language to ask in.
  private var environment: EnvironmentValues?
  /// Collects the fields that are in no form.
  private let loose: FormModel = FormModel()

  private var answered: [FormField] = []
  /// The fields that have been answered since the last submission.
  private var unsent: Set<ObjectIdentifier> = []
  /// The field that took the last answer, and may need another.
  private var lastSet: ObjectIdentifier?
  private var submitted: FormModel?
  private var hasBegun: Bool = false
  private var hasAskedForMessage: Bool = false
  /// Whether the editor has been seen with no draft and sending on.
  private var allowsEmptyDraft: Bool = false
  private var hasEnded: Bool = false

  /// More attempts than a person needs. The limit stops a pipe that repeats one line for ever.
  private static let attemptLimit: Int = 50
  /// A draft that an app's rule about the text, such as a least length, is likely to accept.
  private static let trialDraft: String = "A short message"
  /// The question that was last asked, and how many times in a row.
  private var attempts: (field: ObjectIdentifier?, folder: String?, count: Int) = (nil, nil, 0)

  /// Creates an interview that has seen no form yet.
  ///
  /// - Parameters:
  ///   - asksLooseFields: Whether fields outside any form are asked. A file picker always is.
  ///   - explains: Whether the first question comes after a line on how to answer.
  public init(asksLooseFields: Bool, explains: Bool) {
    self.asksLooseFields = asksLooseFields
    self.explains = explains
  }

  /// Wraps `view` so that its inputs report to this interview.
  public func watching(_ view: some View) -> some View {
    view
      .transformEnvironment { if !self.hasEnded { self.addObservers(to: &$0) } }
      .drawing { canvas, content, context in
        self.environment = context.environment
        self.form = nil
        self.message = nil
        self.loose.beginFrame {}
        content.draw(on: canvas)
      }
  }

  /// Stops watching, so that the view can be drawn as usual.
  public func end() { hasEnded = true }

  /// Whether there are fields that have not been submitted, or on which the app has since set an
  /// error.
  public var hasOpenForm: Bool {
    openForm != nil || looseFields.contains { !isAnswered($0) || $0.hasAppError }
  }

  /// Whether there is a ``PromptEditor``.
  public var hasEditor: Bool { message != nil }

  /// Whether a field is loading what it needs for its question, or checking its answer.
  public var isFieldBusy: Bool { fields.contains { $0.value.progress.isWorking } }

  /// Whether the app is at work on what was sent: the submit button is loading, or the editor is the
  /// only thing to ask and cannot send.
  ///
  /// An editor may also be unable to send only because of its text, and then it must be asked. The
  /// only way to tell is to try another draft.
  public func isBusy(redraw: Redraw) -> Bool {
    if form?.isBusy == true { return true }
    guard !hasOpenForm, let editor = message, editor.isSendDisabled else { return false }
    if editor.draft.isEmpty && allowsEmptyDraft { return true }
    redraw { editor.setDraft(Self.trialDraft) }
    defer { redraw { editor.setDraft(editor.draft) } }
    return message?.isSendDisabled == true
  }

  /// Whether no field has been answered since the start, or since ``reopen()``.
  public var isAtStart: Bool { answered.isEmpty }

  /// Asks the first field that is unanswered or wrong, and returns whether there was one.
  public func askNext(on console: PlainLines) async throws -> Bool {
    guard let environment else { return false }
    // A form that has an error again must be sent again, even once that error has gone.
    if openForm != nil { submitted = nil }
    try reopenUnfinishedField(on: console, in: environment)
    let fields = fields
    guard let index = fields.firstIndex(where: { !isAnswered($0) || $0.problem != nil }) else {
      return false
    }
    let field = fields[index]
    let prompt = FieldPrompt(field: field, environment: environment)
    try introduce(prompt, on: console)

    let answer = try await prompt.answer(on: console)
    answered.removeAll { $0.id == field.id }
    if answer == FieldPrompt.back {
      answered.removeAll { $0.id == fields[max(index - 1, 0)].id }
    } else if !answer.isEmpty,
      let rejection = field.value.set(answer == FieldPrompt.clear ? "" : answer)
    {
      try console.print(prompt.reply(to: answer, rejection: rejection))
    } else {
      answered.append(field)
      unsent.insert(field.id)
      lastSet = answer.isEmpty ? nil : field.id
    }
    return true
  }

  /// Submits the form, and does what Enter does in each field that is in no form.
  public func submit() throws(PlainFormError) {
    for field in looseFields where unsent.contains(field.id) { field.value.onSubmit?() }
    unsent = []
    guard let form = openForm else { return }
    guard !form.isSubmitDisabled, !form.isBusy else { throw .submitDisabled }
    submitted = form
    form.submit()
  }

  /// Forgets the answers, so that the fields are asked again. Returns `false` if that would be of no
  /// use, because answering them sends nothing.
  public func reopen() -> Bool {
    let sends = looseFields.contains { $0.value.onSubmit != nil || $0.value.folder != nil }
    guard form != nil || sends else { return false }
    answered = []
    submitted = nil
    attempts = (nil, nil, 0)
    return true
  }

  /// Asks the editor for one message, and sends it. Returns `false` at the end of the input.
  public func askForMessage(on console: PlainLines, redraw: Redraw) async throws -> Bool {
    guard let asked = message else { return false }
    let environment = asked.environment
    if !hasAskedForMessage { try console.print([environment.localized(.howToSend)]) }
    hasAskedForMessage = true
    guard let text = try await asked.answer(on: console) else { return false }
    // Whether the app lets it be sent may depend on the text.
    redraw { asked.setDraft(text) }
    if let message, !message.isSendDisabled {
      message.send()
    } else {
      let problem = environment.localized(.messageNotSent)
      try console.print([environment.localized(.errorLine.with("message", problem))])
    }
    return true
  }

  private func addObservers(to values: inout EnvironmentValues) {
    values.form = loose
    values.formObserver = { [weak self] form, environment in
      guard let self, self.form == nil, !form.fields.isEmpty else { return }
      self.form = form
      self.environment = environment
    }
    values.messageObserver = { [weak self] message in
      guard let self, self.message == nil else { return }
      self.message = message
      if message.draft.isEmpty && !message.isSendDisabled { self.allowsEmptyDraft = true }
    }
  }

  private var openForm: FormModel? {
    guard let form else { return nil }
    return form !== submitted || form.fields.contains(where: \.hasAppError) ? form : nil
  }

  private var looseFields: [FormField] {
    loose.fields.filter { asksLooseFields || $0.value.folder != nil }
  }

  private var fields: [FormField] { looseFields + (openForm?.fields ?? []) }

  private func isAnswered(_ field: FormField) -> Bool { answered.contains { $0.id == field.id } }

  /// Takes back the last answer if it turned out to be wrong, or only a step such as opening a folder.
  private func reopenUnfinishedField(on console: PlainLines, in environment: EnvironmentValues)
    throws
  {
    defer { lastSet = nil }
    guard let field = fields.first(where: { $0.id == lastSet }),
      case .unfinished(let problem) = field.value.progress
    else { return }
    answered.removeAll { $0.id == field.id }
    guard let problem else { return }
    let prompt = FieldPrompt(field: field, environment: environment)
    try console.print([prompt.errorLine(environment.localized(problem))])
  }

  /// Prints what comes before a prompt, and counts the attempt.
  private func introduce(_ prompt: FieldPrompt, on console: PlainLines) throws {
    let field = prompt.field
    let isRepeat = attempts.field == field.id && attempts.folder == field.value.folder
    attempts = (field.id, field.value.folder, isRepeat ? attempts.count + 1 : 1)
    if attempts.count > Self.attemptLimit { throw PlainFormError.endlessInput(field: field.label) }
    if explains && !hasBegun { try console.print([prompt.environment.localized(.howToAnswer)]) }
    if !isRepeat { try console.print((explains || hasBegun ? [""] : []) + prompt.introduction) }
    hasBegun = true
    if let problem = field.problem, isAnswered(field) || field.hasAppError {
      try console.print([prompt.errorLine(problem)])
    }
  }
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
