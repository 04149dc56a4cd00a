import Tintproof
import TintproofViews

/// The box of a ``TextArea``: draws the rows that are in sight, and passes events to the editor.
struct TextAreaInput: CanvasView {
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
    if stored.value.buffer.text != text.wrappedValue {
      stored.value = TextAreaEditor(text.wrappedValue, size: size)
    }
    stored.value.resize(to: size)

    let enter = KeyBinding([.enter], context.environment.localized(.newLine))
    canvas.addControl(Control(.textArea, label: name, value: text.wrappedValue), keys: [enter]) {
      guard case .mouse(var mouse) = $0 else { return handle($0, stored, in: context) }
      mouse.position = page.convert(mouse.position, from: canvas)
      return handle(.mouse(mouse), stored, in: context)
    }

    let editor = stored.value
    guard !editor.buffer.characters.isEmpty else {
      inside[row: 0].draw(placeholder, alignment: .leading, ink: .muted)
      return inside.placeCursor(at: .zero)
    }
    for row in editor.visibleRows {
      draw(editor.rows.ranges[row], of: editor.buffer, on: page[row: row - editor.top], in: context)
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
    _ range: Range<Int>, of buffer: TextBuffer, on line: Canvas, in context: ViewContext
  ) {
    var x = 0
    // A selected line break shows as a space, or an empty line would not look selected.
    let endsLine = buffer.characters.dropFirst(range.upperBound).first?.isNewline ?? false
    for index in range.lowerBound..<range.upperBound + (endsLine ? 1 : 0) {
      let character = range.contains(index) ? String(buffer.characters[index]) : " "
      let cell = line[Rect(x: x, y: 0, width: character.cellWidth, height: 1)]
      let isSelected = context.isFocused && buffer.selection.contains(index)
      (isSelected ? cell.painted(.selection) : cell)
        .draw(character, attributes: isSelected ? .underline : [])
      x += character.cellWidth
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
