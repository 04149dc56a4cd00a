import Tintproof
import TintproofViews

/// The box of a ``PromptEditor``: measures and draws it, and turns events into changes of its model.
struct PromptInput: CanvasView {
  let label: String
  let text: Binding<String>
  let placeholder: String
  let maximumRows: Int
  let onSend: @MainActor (String) -> Void
  var history: Binding<[String]>?
  var candidates: @MainActor (String) -> [PromptEditor.Completion] = { _ in [] }
  var isSendDisabled: Bool = false

  /// What the event handlers of one frame work on.
  private struct Session {
    let model: Stored<PromptModel>
    let exchange: TextExchange
    let history: Binding<[String]>
  }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let insets = box(in: context).insets
    let room = TextAreaEditor.textSize(
      in: limit.inset(by: insets).inset(by: markInsets(in: context)))
    let editor = model(size: room, in: context).value.editor
    let isWrapped = editor.rows.width == room.width && editor.buffer.text == text.wrappedValue
    let rows = isWrapped ? editor.rows : WrappedRows(Array(text.wrappedValue), width: room.width)
    return Size(width: 24, height: min(rows.ranges.count, maximumRows)).outset(by: insets)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible(minimum: 10) : .content
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let inside = box(in: context).draw(on: canvas)
    let area = inside.inset(by: markInsets(in: context))
    let page = TextAreaEditor.page(of: area)
    let session = session(size: TextAreaEditor.textSize(in: area.size), in: context)
    let editor = session.model.value.editor
    let list = openList(session)

    let name = label.isEmpty ? placeholder : label
    let control = canvas.addControl(
      Control(.textArea, label: name, value: text.wrappedValue),
      keys: keys(session, list: list, in: context.environment)
    ) { event in
      session.exchange.receive(event)
      return editor.buffer.copySelection(on: event, in: context.environment)
        || handle(event.converted(from: canvas, to: page), session)
    }
    canvas.listenForUndo(of: editor.buffer, in: context) { change in
      update(session) { $0.edit(change) }
    }

    reportToPlainMode(session, name: name, in: context.environment)

    drawMark(on: inside, in: context)
    editor.draw(on: area, placeholder: placeholder, in: context)
    // Text runs left to right in any layout, so in a mirrored one the list starts at the box's edge.
    let isMirrored = context.environment.layoutDirection == .rightToLeft
    let word = editor.rows.point(of: editor.buffer.typedWordStart)
    let column = isMirrored ? 0 : canvas.convert(word, from: page).x
    list?.present(beside: control, column: column, in: context)
  }

  /// The app's completions for the word at the cursor.
  func completions(in buffer: TextBuffer) -> [PromptEditor.Completion] {
    let word = buffer.typedWord
    return word.isEmpty || !buffer.selection.isEmpty ? [] : candidates(word)
  }

  private func reportToPlainMode(
    _ session: Session, name: String, in environment: EnvironmentValues
  ) {
    guard environment.isEnabled, let report = environment.messageObserver else { return }
    func setDraft(_ draft: String) {
      update(session) { model in model.edit { $0.replaceAll(with: draft) } }
    }
    report(
      MessagePrompt(
        label: name, draft: text.wrappedValue, isSendDisabled: isSendDisabled,
        completions: candidates, setDraft: setDraft, send: { send(session) },
        environment: environment))
  }

  private func box(in context: ViewContext) -> FieldBox {
    FieldBox(
      label: label, isFocused: context.isFocused, isInvalid: false,
      context: context)
  }

  /// The room for the prompt's mark and the gap after it.
  private func markInsets(in context: ViewContext) -> Insets {
    Insets(leading: 1 + context.environment.metrics.iconGap)
  }

  private func drawMark(on canvas: Canvas, in context: ViewContext) {
    if isSendDisabled { return canvas.draw(mark: .ellipsis, ink: .muted) }
    canvas.draw(mark: .prompt, ink: context.isFocused ? .tone(.primary) : .muted)
  }

  private func model(size: Size, in context: ViewContext) -> Stored<PromptModel> {
    context.state(PromptModel(text.wrappedValue, size: size))
  }

  /// The stored state, brought up to date with the app's text, the size and the focus.
  private func session(size: Size, in context: ViewContext) -> Session {
    let model = model(size: size, in: context)
    let exchange = context.state(TextExchange()).value
    model.value.update(
      text: text.wrappedValue, isReformatting: exchange.isReformatting(in: context), size: size)
    if !context.isFocused { model.value.highlight = nil }
    return Session(
      model: model, exchange: exchange, history: history ?? context.state([String]()).binding)
  }

  private func openList(_ session: Session) -> CompletionList? {
    guard let highlight = session.model.value.highlight else { return nil }
    let completions = completions(in: session.model.value.editor.buffer)
    guard !completions.isEmpty else { return nil }
    return CompletionList(completions: completions, selected: min(highlight, completions.count - 1))
    { index in update(session) { $0.accept(completions[index].text) } }
  }
}

// MARK: Events

extension PromptInput {
  private func keys(_ session: Session, list: CompletionList?, in environment: EnvironmentValues)
    -> [KeyBinding]
  {
    // While sending is disabled, Enter has no hint, but it still must not reach the views around.
    let sendLabel = isSendDisabled ? nil : environment.localized(.send)
    let writing = [
      KeyBinding([.enter], sendLabel) { send(session) },
      KeyBinding([.alt(.enter)], environment.localized(.newLine)) {
        update(session) { model in model.edit { $0.type("\n") } }
      },
    ]
    guard let list else { return writing }
    func move(by step: Int) {
      let count = list.completions.count
      session.model.value.highlight = (list.selected + step + count) % count
    }
    // A word that is typed in full has nothing left to accept, so Enter sends it.
    let isComplete =
      list.completions[list.selected].text == session.model.value.editor.buffer.typedWord
    let accept: @MainActor () -> Void = { list.accept(list.selected) }
    return [
      KeyBinding([.tab], environment.localized(.complete), action: accept),
      isComplete ? writing[0] : KeyBinding([.enter], action: accept),
      KeyBinding([.escape], environment.localized(.close)) { session.model.value.highlight = nil },
      KeyBinding([.up, .control("p")]) { move(by: -1) },
      KeyBinding([.down, .control("n")]) { move(by: 1) },
      writing[1],
    ]
  }

  /// Handles what the key bindings have left.
  private func handle(_ event: Event, _ session: Session) -> Bool {
    if event == .key(.tab) {
      guard !completions(in: session.model.value.editor.buffer).isEmpty else { return false }
      session.model.value.highlight = 0
      return true
    }
    let history = session.history.wrappedValue
    return update(session) { model in
      if model.handle(event) { return true }
      switch event {
      case .key(.up), .key(.control("p")): return model.recall(by: 1, from: history)
      case .key(.down), .key(.control("n")): return model.recall(by: -1, from: history)
      default: return false
      }
    }
  }

  private func send(_ session: Session) {
    guard !isSendDisabled, let message = update(session, { $0.takeMessage() }) else { return }
    if session.history.wrappedValue.last != message { session.history.wrappedValue.append(message) }
    // This comes last, so that the app can put the text back if it cannot send it.
    onSend(message)
  }

  /// Changes the model, and gives the app its text if that has changed.
  private func update<Result>(_ session: Session, _ change: (inout PromptModel) -> Result) -> Result
  {
    let before = session.model.value.text
    let result = change(&session.model.value)
    let after = session.model.value.text
    if after != before { session.exchange.write(after, to: text) }
    return result
  }
}

// The translations are model-written.
extension Phrase {
  fileprivate static let send: Phrase = Phrase(
    "send", es: "enviar", de: "senden", ar: "أرسل", hi: "भेजें")
  fileprivate static let complete: Phrase = Phrase(
    "complete", es: "completar", de: "ergänzen", ar: "أكمل", hi: "पूरा करें")
}
