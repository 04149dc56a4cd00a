import Tintproof
@_spi(Package) import TintproofComponents
import TintproofViews

extension Prompter {
  /// Asks for yes or no. Without a default, No is highlighted, so that Enter alone answers no.
  ///
  /// ```swift
  /// if try await Prompter().confirm("Deploy now?", default: true) { print("Deploying") }
  /// ```
  public func confirm(_ question: String, default answer: Bool? = nil) async throws(PromptError)
    -> Bool
  {
    try await ask(.confirm(question, default: answer))
  }

  /// Asks for one of `options`. Typing filters them, and a long list scrolls.
  ///
  /// ```swift
  /// let region = try await Prompter().choose("Region", options: ["Frankfurt", "Oregon"])
  /// ```
  ///
  /// - Parameters:
  ///   - question: What to ask.
  ///   - options: What to choose from.
  ///   - answer: The option to highlight at first, and to take with no terminal.
  ///   - title: The text of an option.
  public func choose<Value: Equatable>(
    _ question: String, options: some Sequence<Value>, default answer: Value? = nil,
    title: @escaping (Value) -> String = { "\($0)" }
  ) async throws(PromptError) -> Value {
    let values = Array(options)
    guard !values.isEmpty else { throw .noOptions(question: question) }
    let initial = answer.flatMap { values.firstIndex(of: $0) }
    let index = try await ask(
      .choose(question, count: values.count, default: initial) { title(values[$0]) })
    return values[index]
  }

  /// Asks for any number of `options`, and returns them in the order of the list. Space ticks one,
  /// and typing filters them.
  ///
  /// ```swift
  /// let checks = try await Prompter().chooseSeveral("Checks", options: ["Lint", "Test"])
  /// ```
  ///
  /// - Parameters:
  ///   - question: What to ask.
  ///   - options: What to choose from.
  ///   - answer: The options to tick at first, and to take with no terminal.
  ///   - isRequired: Whether at least one must be ticked.
  ///   - title: The text of an option.
  public func chooseSeveral<Value: Hashable>(
    _ question: String, options: some Sequence<Value>, default answer: Set<Value>? = nil,
    isRequired: Bool = false, title: @escaping (Value) -> String = { "\($0)" }
  ) async throws(PromptError) -> [Value] {
    let values = Array(options)
    guard !values.isEmpty else { throw .noOptions(question: question) }
    let initial = answer.map { ticked in values.indices.filter { ticked.contains(values[$0]) } }
    let indexes = try await ask(
      .chooseSeveral(question, count: values.count, default: initial, isRequired: isRequired) {
        title(values[$0])
      })
    return indexes.map { values[$0] }
  }

  /// Asks for one line of text, and asks again until it passes every validation rule.
  ///
  /// ```swift
  /// let branch = try await Prompter().text("Branch", default: "main")
  /// ```
  ///
  /// - Parameters:
  ///   - question: What to ask.
  ///   - answer: What Enter alone gives, and what is taken with no terminal.
  ///   - placeholder: An example, which is shown while there is no text and no default.
  ///   - validation: The rules. The first that is broken shows its message.
  public func text(
    _ question: String, default answer: String? = nil, placeholder: String = "",
    validation: FieldValidator...
  ) async throws(PromptError) -> String {
    try await ask(
      .text(
        question, kind: .text, default: answer, placeholder: placeholder, rule: .all(validation)))
  }

  /// Asks for a secret. It shows as dots, stays out of the scrollback, and is redacted from logs.
  ///
  /// ```swift
  /// let token = try await Prompter().password("API token")
  /// ```
  public func password(_ question: String, validation: FieldValidator...)
    async throws(PromptError) -> String
  {
    try await ask(
      .text(question, kind: .secure, default: nil, placeholder: "", rule: .all(validation)))
  }

  /// Shows a form whose fields edit a copy of `initial`, and returns that copy once it is
  /// submitted. The summary lists its values, without those of secure fields.
  ///
  /// ```swift
  /// struct Service { var name = ""; var isPublic = false }
  ///
  /// let service = try await Prompter().form("New service", initial: Service()) { $service in
  ///   TextField("Name", text: $service.name).required()
  ///   Toggle("Public", isOn: $service.isPublic)
  /// }
  /// ```
  ///
  /// A form has no default, so with no terminal it throws.
  public func form<Value, Fields: View>(
    _ title: String, initial: Value,
    @ViewBuilder fields: @escaping (Binding<Value>) -> Fields
  ) async throws(PromptError) -> Value {
    // `fields` takes the main actor from its caller. If its type said `@MainActor`, Swift 6.3 would
    // reject a closure with a `$value` parameter.
    try await ask(.form(title, initial: initial, fields: fields))
  }

  private func ask<Answer>(_ question: Question<Answer>) async throws(PromptError) -> Answer {
    guard !Task.isCancelled else { throw .cancelled }
    ShownErrors.enclosing?.removeAll()
    guard isInteractive else {
      guard let answer = question.defaultAnswer else { throw .noTerminal(question: question.title) }
      return answer
    }
    return try await takingTerminal { () throws(PromptError) in
      // The task may have been cancelled while it waited for its turn.
      guard !Task.isCancelled else { throw .cancelled }
      let session = QuestionSession(question, isLineByLine: mode == .lineByLine)
      return try await session.run(store: store, options: options)
    }
  }
}
