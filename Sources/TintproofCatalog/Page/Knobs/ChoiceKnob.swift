import TintproofUI

/// A value between two arrows. Unlike a picker it has no popup to cover the component it changes.
struct ChoiceKnob: CanvasView {
  let name: String
  let titles: [String]
  let index: Binding<Int>

  private static let role: Control.Role = Control.Role("knob")

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: (titles.map(\.cellWidth).max() ?? 0) + 4, height: 1)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible : .content
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let (title, isFocused) = (titles[index.wrappedValue], context.isFocused)
    let forward = context.environment.layoutDirection == .leftToRight ? 1 : -1
    let keys = [
      KeyBinding([.left, .right], "change"),
      KeyBinding([.left]) { turn(by: -forward) }, KeyBinding([.right]) { turn(by: forward) },
      KeyBinding([.space, .enter]) { turn(by: 1) },
    ]
    canvas.addControl(Control(Self.role, label: name, value: title), keys: keys) { event in
      guard let point = event.click else { return false }
      turn(by: point.x < 2 ? -1 : 1)
      return true
    }
    let row = isFocused ? canvas.painted(.selection) : canvas
    row.draw(mark: "‹", ink: .muted)
    row.draw(mark: "›", at: Point(x: row.size.width - 1, y: 0), ink: .muted)
    row.inset(by: Insets(columns: 2, rows: 0))
      .draw(title, alignment: .leading, attributes: isFocused ? .bold : [])
    row.placeCursor(at: Point(x: 2, y: 0), isVisible: false)
  }

  private func turn(by step: Int) {
    index.wrappedValue = (index.wrappedValue + step + titles.count) % titles.count
  }
}
