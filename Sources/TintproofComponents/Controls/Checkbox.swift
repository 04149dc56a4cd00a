import Tintproof
import TintproofViews

/// A choice that is part of a form, and takes effect when that is sent.
///
/// ```swift
/// Checkbox("Email me each invoice", isOn: .constant(true))
/// ```
public struct Checkbox: CanvasView {
  private let label: ChoiceLabel
  private let isOn: Binding<Bool>

  /// Creates a checkbox.
  public init(_ title: String, isOn: Binding<Bool>) {
    label = ChoiceLabel(title: title)
    self.isOn = isOn
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size { label.size }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let (environment, isChecked) = (context.environment, isOn.wrappedValue)
    let value = isChecked ? environment.localized(.checked) : environment.localized(.notChecked)
    canvas.addPressable(
      Control(.checkbox, label: label.title, value: value), hint: environment.localized(.tick),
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
