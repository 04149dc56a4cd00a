import TintproofUI

/// The controls for one token, and what there is to say about it.
struct TokenDetail: View {
  @Bindable var model: StudioModel
  let token: Token
  let side: Appearance
  let problem: Finding?

  /// What is being typed, why it is no value yet, and the file as it was before the first key.
  @State private var typed: (text: String, refusal: String?, before: ThemeDocument?)?

  var body: some View {
    VStack {
      HStack {
        Text(
          token.keys.count == 2 && token.keys[0] == side.rawValue
            ? "\(side.rawValue).\(token.title)" : token.title
        )
        .bold().lineLimit(1).frame(width: .fill)
        Text(token.origin.rawValue).foreground(.muted)
        if token.origin == .written {
          Text("reset").foreground(.link).underline().onClick { model.set(nil, at: token.keys) }
        }
      }
      control.identifier("value").focused($model.place, equals: .value)
      if case .color(let color, let role) = token.kind {
        ColorSliders(color: color, test: role.flatMap(passingTest)) { write("\($0)") }
          .focused($model.place, equals: .sliders)
      }
      note.frame(height: 3)
    }
    .onFocusChange { _ in finish() }
    .onChange(of: model.place) { _ in finish() }
  }

  @ViewBuilder
  private var control: some View {
    switch token.kind {
    case .number(let range, let step):
      Stepper("", value: binding { Int($0) ?? 0 }, in: range, step: step)
    case .flag:
      Toggle(token.title, isOn: binding { $0 == "true" })
    case .keyword(let words):
      let position = Binding(
        get: { words.firstIndex(of: token.value) ?? 0 }, set: { write(words[$0]) })
      Stepper("", value: position, in: 0...words.count - 1) { words[$0] }
    case .color, .text, .heading:
      TextField(
        "", text: Binding(get: { typed?.text ?? writtenText }, set: type), placeholder: "inherit"
      )
      .onSubmit { if typed?.refusal == nil { model.place = .list } }
      .selectsAllOnFocus()
      .keyBindings([
        KeyBinding([.enter], "keep"),
        KeyBinding([.escape], "cancel") {
          revertTyping()
          model.place = .list
        },
      ])
    }
  }

  @ViewBuilder
  private var note: some View {
    if let refusal = typed?.refusal {
      Text(refusal).foreground(.tone(.error))
    } else if let problem {
      ProblemText(finding: problem, isBrief: true)
    } else {
      Text(token.summary).foreground(.muted)
    }
  }

  /// The value as the file has it, so that an alias or an `oklch()` shows as it was written.
  private var writtenText: String {
    if case .string(let text) = model.workspace.written(at: token.keys) {
      text
    } else {
      token.value
    }
  }

  private func binding<Value>(_ read: @escaping (String) -> Value) -> Binding<Value> {
    Binding(get: { read(token.value) }, set: { write("\($0)") })
  }

  private func write(_ text: String) {
    model.set(token.encode(text), at: token.keys, continuing: true)
  }

  /// Each keystroke that makes a value is applied. One that does not leaves the last value in force.
  private func type(_ text: String) {
    let (value, before) = (text.trimmed, typed?.before ?? model.workspace.document)
    do {
      try model.workspace.set(
        value.isEmpty ? nil : token.encode(value), at: token.keys, continuing: true)
      typed = (text, nil, before)
    } catch {
      typed = (text, error.description, before)
    }
  }

  private func passingTest(for role: ColorRole) -> PassingTest? {
    model.workspace.theme.map { PassingTest(theme: $0, side: side, role: role) }
  }

  private func revertTyping() {
    if let typed, typed.before != model.workspace.document { model.workspace.undo() }
    typed = nil
  }

  /// The start of a mistyped colour is often another colour, which must not stay.
  private func finish() {
    if typed?.refusal != nil { revertTyping() }
    typed = nil
    model.workspace.endEdit()
  }
}
