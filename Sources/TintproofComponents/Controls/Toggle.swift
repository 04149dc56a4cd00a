import Tintproof
import TintproofViews

/// A setting that takes effect at once.
///
/// ```swift
/// Toggle("Deploy on push", isOn: .constant(true))
/// ```
public struct Toggle: Field {
  public var options: FieldOptions = FieldOptions()

  private let title: String
  private let isOn: Binding<Bool>

  /// Creates a toggle.
  public init(_ title: String, isOn: Binding<Bool>) {
    (self.title, self.isOn) = (title, isOn)
  }

  public var body: some View {
    FieldContainer(title, value: .flag(isOn), options: options) {
      ToggleRow(title: title, label: ChoiceLabel(title: $0.markedLabel), isOn: isOn)
    }
  }
}

private struct ToggleRow: CanvasView {
  let title: String
  let label: ChoiceLabel
  let isOn: Binding<Bool>

  func size(fitting limit: Size, in context: ViewContext) -> Size { label.size }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let (environment, isSet) = (context.environment, isOn.wrappedValue)
    let value = isSet ? environment.localized(.on) : environment.localized(.off)
    canvas.addPressable(
      Control(.toggle, label: title, value: value), hint: environment.localized(.switchOver),
      keys: [.space, .enter]
    ) { isOn.wrappedValue.toggle() }

    let marks: [Character] = isSet ? ["━", "━", "●"] : ["○", "─", "─"]
    for (x, mark) in marks.enumerated() {
      canvas.draw(mark: mark, at: Point(x: x, y: 0), stroke: isSet ? .tone(.primary) : .strong)
    }
    label.draw(on: canvas, isFocused: context.isFocused, in: environment)
  }
}
