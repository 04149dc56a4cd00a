import Tintproof
import TintproofViews

/// The box of a ``TextField``: draws the visible part of the text, and edits it.
struct TextInput: CanvasView {
  let label: String
  let text: Binding<String>
  let kind: TextField.Kind
  let placeholder: String
  var state: FieldState = FieldState(markedLabel: "", error: nil)
  var onSubmit: (@MainActor () -> Void)?
  var accessory: Accessory?
  var selectsAllOnFocus: Bool = false

  /// An icon after the text, which runs an action on a click or a key.
  struct Accessory {
    let icon: Icon
    let keys: [Key]
    let label: String
    let action: @MainActor () -> Void
  }

  private struct Editing {
    var buffer: TextBuffer
    /// The first visible character.
    var start: Int = 0
    var wasFocused: Bool = false
    /// What a secure field shows for each character.
    var mask: Character?
    let exchange: TextExchange

    /// A tab is drawn as one space. Tab stops would move as the line scrolls sideways.
    func shown(_ character: Character) -> String {
      String(mask ?? (character == "\t" ? " " : character))
    }
  }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 24, height: 1).outset(by: box(in: context).insets)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible(minimum: 8) : .fixed
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let editing = context.state(
      Editing(buffer: TextBuffer(text.wrappedValue), exchange: TextExchange()))
    let isReformatting = editing.value.exchange.isReformatting(in: context)
    editing.value.buffer.replaceText(with: text.wrappedValue, keepingHistory: isReformatting)
    // This also drops what was typed while a "show password" switch made the field a plain one.
    if kind == .secure { editing.value.buffer.clearHistory() }
    editing.value.mask = kind == .secure ? canvas.glyph(of: .secret) : nil
    if selectsAllOnFocus || context.environment.selectsAllOnFocus, context.isFocused,
      !editing.value.wasFocused
    {
      editing.value.buffer.selectAll()
    }
    editing.value.wasFocused = context.isFocused
    let box = box(in: context)
    var line = box.draw(on: canvas)
    let accessoryPlace = line[line.lastColumn]
    if accessory != nil { line = line.inset(by: Insets(trailing: 2)) }
    if kind == .search {
      line.draw(mark: Icon.search.glyph(in: context.environment), ink: .muted)
      line = line.inset(by: Insets(leading: 2))
    }
    let value = kind == .secure ? "" : text.wrappedValue
    let textLine = line.leftToRight
    let control = Control(.textField, label: label.isEmpty ? placeholder : label, value: value)
    let keys = accessory.map { [KeyBinding($0.keys, $0.label, action: $0.action)] } ?? []
    if let accessory {
      accessoryPlace.draw(mark: accessory.icon.glyph(in: context.environment), ink: .muted)
    }
    canvas.addControl(control, keys: keys) {
      if let accessory, let point = $0.click, accessoryPlace.convert(point, from: canvas).x >= -1 {
        accessory.action()
        return true
      }
      return handle($0, editing: editing, in: context.environment) {
        textLine.convert($0, from: canvas).x
      }
    }
    canvas.listenForUndo(of: editing.value.buffer, in: context) { change in
      change(&editing.value.buffer)
      editing.value.exchange.write(editing.value.buffer.text, to: text)
    }
    canvas.reveal(row: box.insets.top, ifTallerThanFormIn: context)
    if editing.value.buffer.characters.isEmpty {
      line.draw(placeholder: placeholder, in: context.environment)
      return line.placeCursor(at: .zero)
    }
    editing.value.start =
      context.isFocused ? firstVisible(in: editing.value, width: line.size.width) : 0
    drawText(editing.value, on: textLine, isFocused: context.isFocused)
  }

  private func box(in context: ViewContext) -> FieldBox {
    FieldBox(
      label: label.isEmpty ? "" : state.markedLabel, isFocused: context.isFocused,
      isInvalid: state.error != nil, context: context)
  }

  /// Scrolls as little as possible to keep the cursor visible, without leaving empty space at the
  /// end.
  private func firstVisible(in editing: Editing, width: Int) -> Int {
    func earliest(showing end: Int, in room: Int) -> Int {
      var used = 0
      let last = editing.buffer.characters[..<end].lastIndex {
        used += editing.shown($0).cellWidth
        return used > room
      }
      return last.map { $0 + 1 } ?? 0
    }
    let cursor = editing.buffer.cursor
    let count = editing.buffer.characters.count
    let start = min(editing.start, max(cursor - 1, 0), earliest(showing: count, in: width - 1))
    return max(start, earliest(showing: cursor, in: width - (cursor < count ? 2 : 1)))
  }

  private func drawText(_ editing: Editing, on line: Canvas, isFocused: Bool) {
    let buffer = editing.buffer
    var x = 0
    var index = editing.start
    while x < line.size.width {
      if index == buffer.cursor { line.placeCursor(at: Point(x: x, y: 0)) }
      guard index < buffer.characters.count else { break }
      let character = editing.shown(buffer.characters[index])
      let cell = line[Rect(x: x, y: 0, width: character.cellWidth, height: 1)]
      let isSelected = isFocused && buffer.selection.contains(index)
      x += (isSelected ? cell.painted(.selection) : cell)
        .draw(character, attributes: isSelected ? .underline : [])
      index += 1
    }
    let ellipsis = String(line.glyph(of: .ellipsis))
    if editing.start > 0 { line.draw(ellipsis, ink: .muted) }
    if index < buffer.characters.count || x > line.size.width {
      line.draw(ellipsis, at: line.lastColumn.origin, ink: .muted)
    }
  }

  private func handle(
    _ event: Event, editing: Stored<Editing>, in environment: EnvironmentValues,
    column: (Point) -> Int
  ) -> Bool {
    editing.value.exchange.receive(event)
    var buffer = editing.value.buffer
    switch event {
    case .key(.enter):
      onSubmit?()
      return onSubmit != nil
    case .key(.escape) where kind == .search && !buffer.text.isEmpty: buffer.replaceAll(with: "")
    case .key(.control("c")) where !buffer.selection.isEmpty:
      if kind != .secure { environment.app.copy(buffer.selectedText) }
    case .key(let key):
      if let character = key.character {
        if kind.accepts(character) { buffer.type(character) }
      } else if !buffer.apply(key) {
        return false
      }
    case .paste(let pasted):
      let line = pasted.split(whereSeparator: \.isNewline).joined(separator: " ")
      buffer.insert(line.filter(kind.accepts))
    case .mouse(let mouse):
      guard mouse.action == .press || mouse.action == .drag else { return false }
      let index = index(atColumn: column(mouse.position), in: editing.value)
      buffer.move(to: index, selecting: mouse.action == .drag)
    @unknown default: return false
    }
    editing.value.buffer = buffer
    guard buffer.text != text.wrappedValue else { return true }
    // The app may log the value in its setter, so the secret is reported first.
    if kind == .secure { environment.reportSecret(buffer.text, text.wrappedValue) }
    editing.value.exchange.write(buffer.text, to: text)
    return true
  }

  private func index(atColumn column: Int, in editing: Editing) -> Int {
    guard column >= 0 else { return editing.start - 1 }
    var used = 0
    let index = editing.buffer.characters.dropFirst(editing.start).firstIndex {
      used += editing.shown($0).cellWidth
      return used > column
    }
    return index ?? editing.buffer.characters.count
  }
}
