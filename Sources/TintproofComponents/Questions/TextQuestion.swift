import Tintproof
import TintproofViews

/// One line of text. The default is shown as the placeholder, so that typing replaces it.
struct TextQuestion: View {
  let title: String
  let kind: TextField.Kind
  let defaultAnswer: String?
  let placeholder: String
  let rule: FieldValidator
  let reply: Question<String>.Reply

  @State var text: String = ""
  /// The rule is checked from the first Enter on, and not while the first try is being typed.
  @State var showsProblem: Bool = false
  @Environment(\.self) var environment: EnvironmentValues

  var body: some View {
    let problem = showsProblem ? rule.problem(with: answer) : nil
    QuestionLayout(title: title, error: problem.map(environment.localized), hints: hints) {
      TextInput(
        label: title, text: $text, kind: kind, placeholder: offeredDefault ?? placeholder,
        onSubmit: submit
      )
      .interceptKey(.tab, .right, when: offeredDefault != nil) { text = answer }
    } detail: {
    }
  }

  /// The default, while nothing has been typed in its place.
  private var offeredDefault: String? { text.isEmpty && defaultAnswer != "" ? defaultAnswer : nil }

  private var answer: String { offeredDefault ?? text }

  private var hints: [KeyBinding] {
    let edit =
      offeredDefault == nil ? [] : [KeyBinding([.tab], environment.localized(.editDefault))]
    return [.enter(.accept, in: environment)] + edit + [.cancel(in: environment)]
  }

  private func submit() {
    showsProblem = true
    guard rule.problem(with: answer) == nil else { return }
    let outcome: QuestionSummary.Outcome = kind == .secure ? .secret : .answers([answer])
    reply(answer, QuestionSummary(title: title, outcome: outcome))
  }
}
