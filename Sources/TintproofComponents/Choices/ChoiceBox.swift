import Tintproof
import TintproofViews

/// The box of a ``Picker`` or a ``MultiSelect``, which shows what is chosen and opens the list.
struct ChoiceBox: CanvasView {
  let label: String
  let role: Control.Role
  let state: FieldState
  /// What is chosen, for a number of columns, or `nil` if nothing is.
  let summary: (_ width: Int) -> String?
  /// What is chosen, for tests and assistive tools.
  let value: String
  let placeholder: String?
  let isOpen: Bool
  /// Opens the list, with any text that has been typed.
  let open: (_ typed: String) -> Void
  /// If set, typing chooses an option and leaves the list closed.
  var jump: Jump?

  struct Jump {
    let titles: () -> [String]
    let current: Int?
    let select: (Int) -> Void
  }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 24, height: 1).outset(by: box(in: context).insets)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible(minimum: 8) : .fixed
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let typeAhead = context.state(TypeAhead())
    let enter = KeyBinding([.enter], environment.localized(.open)) { open("") }
    canvas.addControl(Control(role, label: label, value: value), keys: [enter]) {
      handle($0, typeAhead: typeAhead, at: context.time)
    }
    let box = box(in: context)
    canvas.reveal(row: box.insets.top, ifTallerThanFormIn: context)
    let line = box.draw(on: canvas)
    let words = line.inset(by: Insets(trailing: 1 + environment.metrics.iconGap))
    let text = summary(words.size.width)
    words.draw(
      text ?? placeholder ?? environment.localized(.pickOne), alignment: .leading,
      ink: text == nil ? .muted : .text)
    line.draw(mark: Icon.expanded.glyph(in: environment), at: line.lastColumn.origin, ink: .muted)
    line.placeCursor(at: .zero, isVisible: false)
  }

  private func handle(_ event: Event, typeAhead: Stored<TypeAhead>, at time: Duration) -> Bool {
    let isTyping = typeAhead.value.isActive(at: time)
    if event.click != nil || event == .key(.alt(.down)) || event == .key(.space) && !isTyping {
      open("")
      return true
    }
    if case .paste(let text) = event, jump == nil {
      open(text.split(whereSeparator: \.isNewline).joined(separator: " "))
      return true
    }
    guard case .key(let key) = event, let character = key.character else { return false }
    if let jump {
      typeAhead.value.find(character, at: time, in: jump.titles(), from: jump.current)
        .map(jump.select)
    } else {
      open(String(character))
    }
    // Consume the letter even if nothing matches, so that a typo cannot run one of the app's
    // shortcuts.
    return true
  }

  private func box(in context: ViewContext) -> FieldBox {
    FieldBox(
      label: state.markedLabel, isFocused: context.isFocused || isOpen,
      isInvalid: state.error != nil, context: context)
  }
}
