import Tintproof
import TintproofViews

/// The mark and the words of a ``Checkbox`` or a ``Toggle``.
struct FlagRow: CanvasView {
  /// What sets one kind of flag apart from the other.
  struct Style {
    let role: Control.Role
    let values: (on: Phrase, off: Phrase)
    let hint: Phrase
    let keys: [Key]
    let drawMark: @MainActor (_ isOn: Bool, Canvas, EnvironmentValues) -> Void
  }

  let title: String
  let label: ChoiceLabel
  let isOn: Binding<Bool>
  let style: Style

  /// The row as a field of a form.
  static func field(_ title: String, isOn: Binding<Bool>, options: FieldOptions, style: Style)
    -> some View
  {
    FieldContainer(title, value: .flag(isOn), options: options) {
      FlagRow(title: title, label: ChoiceLabel(title: $0.markedLabel), isOn: isOn, style: style)
    }
  }

  func size(fitting limit: Size, in context: ViewContext) -> Size { label.size }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let (environment, isSet) = (context.environment, isOn.wrappedValue)
    let value = environment.localized(isSet ? style.values.on : style.values.off)
    canvas.addPressable(
      Control(style.role, label: title, value: value), hint: environment.localized(style.hint),
      keys: style.keys
    ) { isOn.wrappedValue.toggle() }
    let mark = canvas[Rect(x: 0, y: 0, width: ChoiceLabel.markWidth, height: 1)]
    style.drawMark(isSet, mark, environment)
    label.draw(on: canvas, isFocused: context.isFocused, in: environment)
  }
}
