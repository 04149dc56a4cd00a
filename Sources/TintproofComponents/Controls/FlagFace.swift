import Tintproof
import TintproofViews

/// A ``Checkbox`` or a ``Toggle`` as the theme draws it, with none of its behaviour.
struct FlagFace: CanvasView {
  let title: String
  let mark: FlagMark
  let isFocused: Bool

  func size(fitting limit: Size, in context: ViewContext) -> Size { ChoiceLabel(title: title).size }

  func draw(on canvas: Canvas, in context: ViewContext) {
    mark.draw(on: canvas[Rect(size: FlagMark.size)], in: context)
    ChoiceLabel(title: title).draw(on: canvas, isFocused: isFocused, in: context.environment)
  }
}

/// The box of a checkbox, or the switch of a toggle.
struct FlagMark: CanvasView {
  let isOn: Bool
  let isCheckbox: Bool

  fileprivate static var size: Size { Size(width: ChoiceLabel.markWidth, height: 1) }

  func size(fitting limit: Size, in context: ViewContext) -> Size { Self.size }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .fixed }

  func draw(on canvas: Canvas, in context: ViewContext) {
    if isCheckbox { return drawBox(on: canvas, in: context.environment) }
    let marks: [Mark] =
      isOn
      ? [.toggleTrackOn, .toggleTrackOn, .toggleKnobOn]
      : [.toggleKnobOff, .toggleTrackOff, .toggleTrackOff]
    for (x, mark) in marks.enumerated() {
      canvas.draw(mark: mark, at: Point(x: x, y: 0), stroke: isOn ? .tone(.primary) : .strong)
    }
  }

  private func drawBox(on canvas: Canvas, in environment: EnvironmentValues) {
    // Do not fill the box without colour: it would be in reverse video, which looks like the focus.
    let isFilled = isOn && environment.isEnabled && environment.paintsSurfaces
    let inside = Capsule(
      fill: isFilled ? .fill(.primary) : nil, shape: .block, environment: environment
    )
    .draw(on: canvas)
    if isOn { inside.draw(mark: Icon.check.glyph(in: environment), stroke: .tone(.primary)) }
  }
}
