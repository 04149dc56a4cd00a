import Tintproof
import TintproofViews

/// A setting that takes effect at once.
///
/// ```swift
/// Toggle("Deploy on push", isOn: .constant(true))
/// ```
public struct Toggle: CanvasView {
  private let label: ChoiceLabel
  private let isOn: Binding<Bool>

  /// Creates a toggle.
  public init(_ title: String, isOn: Binding<Bool>) {
    label = ChoiceLabel(title: title)
    self.isOn = isOn
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size { label.size }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let (environment, isSet) = (context.environment, isOn.wrappedValue)
    let value = isSet ? environment.localized(.on) : environment.localized(.off)
    canvas.addPressable(
      Control(.toggle, label: label.title, value: value), hint: environment.localized(.switchOver),
      keys: [.space, .enter]
    ) { isOn.wrappedValue.toggle() }

    let marks: [Character] = isSet ? ["━", "━", "●"] : ["○", "─", "─"]
    for (x, mark) in marks.enumerated() {
      canvas.draw(mark: mark, at: Point(x: x, y: 0), stroke: isSet ? .tone(.primary) : .strong)
    }
    label.draw(on: canvas, isFocused: context.isFocused, in: environment)
  }
}
