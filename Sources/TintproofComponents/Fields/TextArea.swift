import Tintproof
import TintproofViews

/// Several lines of text, which wrap and scroll. Enter starts a new line, and Tab moves the focus.
///
/// ```swift
/// TextArea("Release notes", text: .constant(""), placeholder: "What changed?", rows: 6)
///   .validation(.length(max: 500))
/// ```
public struct TextArea: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private let input: TextAreaInput

  /// Creates an area as wide as its container, with room for `rows` rows of text.
  public init(_ label: String, text: Binding<String>, placeholder: String = "", rows: Int = 4) {
    input = TextAreaInput(
      label: label, text: text, placeholder: placeholder, rows: min(max(rows, 1), Size.unbounded))
  }

  public var body: some View {
    FieldContainer(input.name, value: .lines(input.text), options: options) {
      input.with(\.state, $0)
    }
  }
}

extension Control.Role {
  /// Takes several lines of typed text.
  public static let textArea: Control.Role = Control.Role("text area", takesText: true)
}

/// The box of a ``TextArea``: draws the visible rows, and passes events to the editor.
private struct TextAreaInput: CanvasView {
  let label: String
  let text: Binding<String>
  let placeholder: String
  let rows: Int
  var state: FieldState = FieldState(markedLabel: "", error: nil)

  var name: String { label.isEmpty ? placeholder : label }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 24, height: rows).outset(by: box(in: context).insets)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible(minimum: 8) : .content
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let inside = box(in: context).draw(on: canvas)
    let page = TextAreaEditor.page(of: inside)
    let size = TextAreaEditor.textSize(in: inside.size)
    let stored = context.state(TextAreaEditor(text.wrappedValue, size: size))
    let exchange = context.state(TextExchange()).value
    stored.value.replaceText(
      with: text.wrappedValue, keepingHistory: exchange.isReformatting(in: context))
    stored.value.resize(to: size)

    let enter = KeyBinding([.enter], context.environment.localized(.newLine))
    canvas.addControl(Control(.textArea, label: name, value: text.wrappedValue), keys: [enter]) {
      exchange.receive($0)
      if stored.value.buffer.copySelection(on: $0, in: context.environment) { return true }
      guard stored.value.handle($0.converted(from: canvas, to: page)) else { return false }
      exchange.write(stored.value.buffer.text, to: text)
      return true
    }
    canvas.listenForUndo(of: stored.value.buffer, in: context) { change in
      stored.value.edit(change)
      exchange.write(stored.value.buffer.text, to: text)
    }

    let editor = stored.value
    let cursorRow = box(in: context).insets.top + editor.cursor.y - editor.top
    canvas.reveal(row: cursorRow, ifTallerThanFormIn: context)
    editor.draw(on: inside, placeholder: placeholder, in: context)
  }

  private func box(in context: ViewContext) -> FieldBox {
    FieldBox(
      label: label.isEmpty ? "" : state.markedLabel, isFocused: context.isFocused,
      isInvalid: state.error != nil, context: context)
  }
}

extension TextBuffer {
  /// Copies the selection if there is one and `event` is Ctrl-C, and returns whether it did.
  @MainActor
  func copySelection(on event: Event, in environment: EnvironmentValues) -> Bool {
    guard event == .key(.control("c")), !selection.isEmpty else { return false }
    environment.app.copy(selectedText)
    return true
  }
}

extension Event {
  /// The same event, with a mouse position in the coordinates of `target`.
  @MainActor
  func converted(from source: Canvas, to target: Canvas) -> Event {
    guard case .mouse(var mouse) = self else { return self }
    mouse.position = target.convert(mouse.position, from: source)
    return .mouse(mouse)
  }
}

extension Phrase {
  static let newLine: Phrase = Phrase(
    "new line", es: "nueva línea", de: "neue Zeile", ar: "سطر جديد", hi: "नई पंक्ति")
}
