import Tintproof
import TintproofViews

extension View {
  func lines(_ width: Int, _ height: Int = 1, _ options: ViewOptions = ViewOptions()) -> [String] {
    rendered(size: Size(width: width, height: height), options: options).lines
  }
}

/// Fills whatever room it is given with one character.
struct Block: CanvasView {
  let mark: Character

  init(_ mark: Character) {
    self.mark = mark
  }

  func size(fitting limit: Size, in context: ViewContext) -> Size { Size(width: 1, height: 1) }
  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .stretch }

  func draw(on canvas: Canvas, in context: ViewContext) {
    canvas.fill(canvas.bounds, with: mark, stroke: .strong)
  }
}

/// The smallest control: its name, starred while it has the focus.
struct Stop: CanvasView {
  let name: String
  var action: @MainActor () -> Void = {}

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: name.count + 1, height: 1)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    canvas.addControl(Control(.button, label: name), keys: [KeyBinding([.enter], action: action)])
    canvas.draw(name + (context.isFocused ? "*" : ""))
  }
}
