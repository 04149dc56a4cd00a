import TintproofUI

/// A live component, its knobs, and a code sample that changes with them.
struct Playground: View {
  let hasKnobsBelow: Bool
  let sample: @MainActor (Knobs) -> Sample

  @State private var positions: Knobs.Positions = Knobs.Positions()

  private static let knobWidth: Int = 25

  var body: some View {
    let knobs = Knobs($positions)
    let sample = sample(knobs)
    let component = sample.content.frame(width: .fill)
    let nameWidth = knobs.all.reduce(8) { max($0, $1.name.cellWidth + 1) }
    let rows = ForEach(knobs.all, id: \.name) {
      KnobRow(knob: $0, nameWidth: nameWidth).frame(maxWidth: Self.knobWidth)
    }
    WithCode(sample.code) {
      if hasKnobsBelow {
        component
        Grid(minimumColumnWidth: Self.knobWidth, rowSpacing: Space.none) { rows }
      } else {
        Grid(columns: [.fill, Length(integerLiteral: Self.knobWidth)], spacing: .md) {
          component
          VStack { rows }
        }
      }
    }
  }
}

private struct KnobRow: View {
  let knob: Knobs.Knob
  let nameWidth: Int

  var body: some View {
    HStack(spacing: Space.none) {
      Text(knob.name).foreground(.muted).lineLimit(1).frame(
        width: Length(integerLiteral: nameWidth))
      switch knob.input {
      case .text(let text):
        TextField("", text: text).accessibilityLabel(knob.name).environment(\.density, .compact)
      case .choice(let titles, let index):
        ChoiceKnob(name: knob.name, titles: titles, index: index)
      }
    }
  }
}

/// A value between two arrows. A picker is not used, since its popup would cover the component.
private struct ChoiceKnob: CanvasView {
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
    let title = titles[index.wrappedValue]
    let isFocused = context.isFocused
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
