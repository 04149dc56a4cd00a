import Tintproof
import TintproofViews

/// The closed part of a ``Picker``.
struct PickerBox: CanvasView {
  let label: String
  let state: FieldState
  let titles: [String]
  let selected: Int?
  let placeholder: String?
  let isOpen: Binding<Bool>
  let select: (Int) -> Void

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 24, height: 1).outset(by: box(in: context).insets)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible(minimum: 8) : .fixed
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let (environment, typeAhead) = (context.environment, context.state(TypeAhead()))
    let title = selected.map { titles[$0] }
    let open = KeyBinding([.enter], environment.localized(.open)) { isOpen.wrappedValue = true }
    canvas.addControl(Control(.picker, label: label, value: title ?? ""), keys: [open]) { event in
      let isTyping = typeAhead.value.isActive(at: context.time)
      if event.click != nil || event == .key(.alt(.down)) || event == .key(.space) && !isTyping {
        isOpen.wrappedValue = true
        return true
      }
      guard case .key(let key) = event, let character = key.character else { return false }
      // Even a letter that finds nothing is used, or a slip could run one of the app's shortcuts.
      typeAhead.value.find(character, at: context.time, in: titles, from: selected).map(select)
      return true
    }
    let line = box(in: context).draw(on: canvas)
    line.inset(by: Insets(trailing: 2)).draw(
      title ?? placeholder ?? environment.localized(.pickOne), alignment: .leading,
      ink: title == nil ? .muted : .text)
    line.draw(mark: Icon.expanded.glyph(in: environment), at: line.lastColumn.origin, ink: .muted)
    line.placeCursor(at: .zero, isVisible: false)
  }

  private func box(in context: ViewContext) -> FieldBox {
    FieldBox(
      label: state.markedLabel, isFocused: context.isFocused || isOpen.wrappedValue,
      isInvalid: state.error != nil, environment: context.environment)
  }
}

extension Control.Role {
  /// Holds one of many options. Letters go to an option.
  public static let picker: Control.Role = Control.Role("picker", takesText: true)
}

extension Phrase {
  fileprivate static let pickOne: Phrase = Phrase(
    "Choose…", es: "Elige…", de: "Auswählen…", ar: "اختر…", hi: "चुनें…")
}
