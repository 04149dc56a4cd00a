import TintproofUI

/// A live component, its knobs, and the code that follows them.
struct Playground: View {
  let isWide: Bool
  let sample: @MainActor (Knobs) -> Sample

  @State private var positions: Knobs.Positions = Knobs.Positions()

  private static let knobWidth: Int = 25

  var body: some View {
    let knobs = Knobs($positions)
    let sample = sample(knobs)
    let stage = sample.content.frame(width: .fill)
    let nameWidth = knobs.asked.reduce(8) { max($0, $1.name.cellWidth + 1) }
    let rows = ForEach(knobs.asked, id: \.name) {
      KnobRow(knob: $0, nameWidth: nameWidth).frame(maxWidth: Self.knobWidth)
    }
    WithCode(sample.code) {
      if isWide {
        stage
        Grid(minimumColumnWidth: Self.knobWidth, rowSpacing: Space.none) { rows }
      } else {
        Grid(columns: [.fill, Length(integerLiteral: Self.knobWidth)], spacing: .lg) {
          stage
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
