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

  /// A column for the cursor after a full row, and one for the scroll bar.
  private static let gutter: Int = 2

  var name: String { label.isEmpty ? placeholder : label }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 24, height: rows).outset(by: box(in: context).insets)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible(minimum: 8) : .content
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let inside = box(in: context).draw(on: canvas)
    let page = inside.inset(by: Insets(trailing: 1)).leftToRight
    let size = Size(width: max(inside.size.width - Self.gutter, 1), height: inside.size.height)
    let stored = context.state(TextAreaEditor(text.wrappedValue, size: size))
    stored.value.replaceText(with: text.wrappedValue)
    stored.value.resize(to: size)

    let enter = KeyBinding([.enter], context.environment.localized(.newLine))
    canvas.addControl(Control(.textArea, label: name, value: text.wrappedValue), keys: [enter]) {
      guard case .mouse(var mouse) = $0 else { return handle($0, stored, in: context) }
      mouse.position = page.convert(mouse.position, from: canvas)
      return handle(.mouse(mouse), stored, in: context)
    }

    let editor = stored.value
    let cursorRow = box(in: context).insets.top + editor.cursor.y - editor.top
    canvas.reveal(row: cursorRow, ifTallerThanFormIn: context)
    guard !editor.buffer.characters.isEmpty else {
      inside[row: 0].draw(placeholder, alignment: .leading, ink: .muted)
      return inside.placeCursor(at: .zero)
    }
    for row in editor.visibleRows {
      draw(row: row, of: editor, on: page[row: row - editor.top], in: context)
    }
    inside.drawScrollBar(showing: editor.visibleRows, of: editor.rows.ranges.count)
    let cursor = Point(x: min(editor.cursor.x, size.width), y: editor.cursor.y - editor.top)
    page.placeCursor(at: cursor)
  }

  private func box(in context: ViewContext) -> FieldBox {
    FieldBox(
      label: label.isEmpty ? "" : state.markedLabel, isFocused: context.isFocused,
      isInvalid: state.error != nil, environment: context.environment)
  }

  private func draw(
    row: Int, of editor: TextAreaEditor, on line: Canvas, in context: ViewContext
  ) {
    let buffer = editor.buffer
    let range = editor.rows.ranges[row]
    var x = 0
    // A selected line break is drawn as a space, so that an empty line looks selected too.
    let endsLine = buffer.characters.dropFirst(range.upperBound).first?.isNewline ?? false
    for index in range.lowerBound..<range.upperBound + (endsLine ? 1 : 0) {
      let character = buffer.characters[index]
      let width = character.isNewline ? 1 : editor.rows.widths[index]
      let isBlank = character.isNewline || character == "\t"
      let shown = isBlank ? String(repeating: " ", count: width) : String(character)
      let cell = line[Rect(x: x, y: 0, width: width, height: 1)]
      let isSelected = context.isFocused && buffer.selection.contains(index)
      (isSelected ? cell.painted(.selection) : cell)
        .draw(shown, attributes: isSelected ? .underline : [])
      x += width
    }
  }

  private func handle(_ event: Event, _ editor: Stored<TextAreaEditor>, in context: ViewContext)
    -> Bool
  {
    if event == .key(.control("c")) && !editor.value.buffer.selection.isEmpty {
      context.environment.app.copy(editor.value.buffer.selectedText)
      return true
    }
    guard editor.value.handle(event) else { return false }
    if editor.value.buffer.text != text.wrappedValue {
      text.wrappedValue = editor.value.buffer.text
    }
    return true
  }
}

extension Phrase {
  fileprivate static let newLine: Phrase = Phrase(
    "new line", es: "nueva línea", de: "neue Zeile", ar: "سطر جديد", hi: "नई पंक्ति")
}
