import Tintproof
import TintproofViews

/// An app's own fields under a title, with a button that submits them.
struct FormQuestion<Value, Fields: View>: View {
  let title: String
  @State var value: Value
  let reply: Question<Value>.Reply
  let fields: (Binding<Value>) -> Fields

  @State var drawn: DrawnForm = DrawnForm()
  @Environment(\.self) var environment: EnvironmentValues

  /// A field as wide as a large window is hard to read.
  private static var maximumWidth: Int { 56 }

  var body: some View {
    let hints = [
      KeyBinding([.tab], environment.localized(.nextField)), .enter(.accept, in: environment),
      .cancel(in: environment),
    ]
    QuestionLayout(title: title, hints: hints) {
    } detail: {
      Form(onSubmit: submit) {
        fields($value)
        SubmitButton(environment.localized(.formDone))
          .drawing { canvas, button, context in
            drawn.model = context.environment.form
            button.draw(on: canvas)
          }
      }
      .frame(maxWidth: Self.maximumWidth)
      .padding(Insets(bottom: 1))
    }
  }

  /// The summary lists the values without the secrets. A ticked box stands as its label.
  private func submit() {
    let answers = (drawn.model?.fields ?? [])
      .filter { $0.value.kind != .secret && !$0.value.text.isEmpty }
      .map { $0.value.kind == .flag ? $0.label : $0.value.text }
    let separator = " \(Mark.separator.glyph(in: environment)) "
    reply(value, QuestionSummary(title: title, outcome: .answers(answers, separator: separator)))
  }
}

/// Lets the view around a form read the fields that it has drawn.
@MainActor
final class DrawnForm {
  weak var model: FormModel?
}
