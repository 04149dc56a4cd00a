import TintproofUI

/// The controls for one token, above its error or its description.
struct TokenDetail: View {
  @Bindable var model: StudioModel
  let token: EditableToken
  let level: ContrastLevel
  let problem: Finding?

  private struct Typing {
    let text: String
    /// Why the text is not a valid value, or nil if it is.
    let rejection: String?
    /// The document before the first key.
    let before: ThemeDocument?
  }

  /// Nil until something is typed in the text field.
  @State private var typed: Typing?

  var body: some View {
    VStack {
      HStack {
        Text(token.fullTitle ?? token.title).bold().lineLimit(1).frame(width: .fill)
        Text(token.origin.rawValue).foreground(.muted)
        if token.origin == .written {
          Text("reset").foreground(.link).underline().onClick { model.reset(token) }
        }
      }
      control.identifier("value").focused($model.focus, equals: .value)
      if let color = token.color {
        ColorSliders(color: color, check: check) { write("\($0)") }
          .focused($model.focus, equals: .sliders)
      }
      note.frame(height: 3)
    }
    // `onFocusChange` is not used, because it also runs when a small window hides the editor.
    .onChange(of: model.focus) { _ in finish() }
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
    case .role, .color, .text, .heading, .hint:
      TextField(
        "", text: Binding(get: { typed?.text ?? token.text }, set: type), placeholder: "inherit"
      )
      .onSubmit { if typed?.rejection == nil { model.focus = .list } }
      .selectsAllOnFocus()
      .keyBindings([
        KeyBinding([.enter], "keep"),
        KeyBinding([.escape], "cancel") {
          revertTyping()
          model.focus = .list
        },
      ])
    }
  }

  @ViewBuilder
  private var note: some View {
    if let rejection = typed?.rejection {
      Text(rejection).foreground(.tone(.error))
    } else if let problem {
      FindingText(finding: problem, isBrief: true)
    } else if case .role(let role, let scheme) = token.kind, let ground = scheme.ground(of: role) {
      GroundNote(ground: ground, scheme: scheme)
    } else {
      Text(token.summary).foreground(.muted)
    }
  }

  private func binding<Value>(_ read: @escaping (String) -> Value) -> Binding<Value> {
    Binding(get: { read(token.value) }, set: { write("\($0)") })
  }

  private func write(_ text: String) {
    model.set(token.encode(text), at: token.keys, continuing: true)
  }

  /// Applies the text after each key. While the text is not valid, the last valid value stays.
  private func type(_ text: String) {
    let before = typed?.before ?? model.workspace.document
    do {
      try model.workspace.set(token.encode(text.trimmed), at: token.keys, continuing: true)
      typed = Typing(text: text, rejection: nil, before: before)
    } catch {
      typed = Typing(text: text, rejection: error.description, before: before)
    }
  }

  private var check: ContrastCheck? {
    guard case .role(let role, let scheme) = token.kind else { return nil }
    return ContrastCheck(role, in: scheme, level: level)
  }

  private func revertTyping() {
    if let typed, typed.before != model.workspace.document { model.workspace.undo() }
    typed = nil
  }

  /// Ends the edit, and undoes it if the text is not valid. The start of a mistyped colour is often
  /// a valid colour, such as `#123` in `#12345`, and has already been applied.
  private func finish() {
    if typed?.rejection != nil { revertTyping() }
    typed = nil
    model.workspace.endEdit()
  }
}
