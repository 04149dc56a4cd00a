import TintproofUI

/// Asks for one line of text, and shows why if it is refused.
struct NameForm: View {
  private let label: String
  private let action: String
  private let submit: (String) throws -> Void

  @State private var text: String
  @State private var refusal: (text: String, reason: String)?

  init(_ label: String, initial: String, action: String, submit: @escaping (String) throws -> Void)
  {
    (self.label, self.action, self.submit) = (label, action, submit)
    _text = State(wrappedValue: initial)
  }

  var body: some View {
    Form(onSubmit: send) {
      TextField(label, text: $text).selectsAllOnFocus().validation(.required).error(
        refusal?.text == text ? refusal?.reason : nil)
      SubmitButton(action).frame(width: .fill, alignment: .trailing)
    }
  }

  private func send() {
    do {
      try submit(text.trimmed)
    } catch {
      refusal = (text, "\(error)")
    }
  }
}
