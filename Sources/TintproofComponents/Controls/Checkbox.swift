import Tintproof
import TintproofViews

/// A choice that is part of a form, and takes effect when that is sent.
///
/// ```swift
/// Checkbox("Email me each invoice", isOn: .constant(true))
/// ```
public struct Checkbox: Field {
  public var options: FieldOptions = FieldOptions()

  private let title: String
  private let isOn: Binding<Bool>

  /// Creates a checkbox.
  public init(_ title: String, isOn: Binding<Bool>) {
    (self.title, self.isOn) = (title, isOn)
  }

  public var body: some View {
    FieldContainer(title, value: .flag(isOn), options: options) {
      CheckboxRow(title: title, label: ChoiceLabel(title: $0.markedLabel), isOn: isOn)
    }
  }
}

private struct CheckboxRow: CanvasView {
  let title: String
  let label: ChoiceLabel
  let isOn: Binding<Bool>

  func size(fitting limit: Size, in context: ViewContext) -> Size { label.size }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let (environment, isChecked) = (context.environment, isOn.wrappedValue)
    let value = isChecked ? environment.localized(.checked) : environment.localized(.notChecked)
    canvas.addPressable(
      Control(.checkbox, label: title, value: value), hint: environment.localized(.tick),
      keys: [.space]
    ) { isOn.wrappedValue.toggle() }

    let box = canvas[Rect(x: 0, y: 0, width: ChoiceLabel.markWidth, height: 1)]
    // Without colour a reversed cell would look like the focus.
    let isFilled = isChecked && environment.isEnabled && environment.paintsSurfaces
    let inside = Capsule(
      fill: isFilled ? .fill(.primary) : nil, shape: .block, environment: environment
    )
    .draw(on: box)
    if isChecked { inside.draw(mark: Icon.check.glyph(in: environment), stroke: .tone(.primary)) }
    label.draw(on: canvas, isFocused: context.isFocused, in: environment)
  }
}
