import Tintproof
import TintproofTesting
import TintproofViews

extension View {
  func lines(_ width: Int, _ height: Int = 1, _ options: ViewOptions = ViewOptions()) -> [String] {
    rendered(size: Size(width: width, height: height), options: options).lines
  }

  /// The lines without the spaces at their ends.
  func trimmedLines(_ width: Int, _ height: Int = 1, _ options: ViewOptions = ViewOptions())
    -> [String]
  {
    lines(width, height, options).map { String($0.reversed().drop { $0 == " " }.reversed()) }
  }
}

extension TestScreen {
  var words: [String] { text.split(whereSeparator: \.isWhitespace).map(String.init) }
}

/// A control that shows its name and how often Enter was pressed on it.
struct Tally: View {
  var name = ""
  @State var count = 0

  var body: some View { Stop(name: "\(name)\(count)") { count += 1 } }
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
