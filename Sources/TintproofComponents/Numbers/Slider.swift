import Tintproof
import TintproofViews

/// A number in a range, set with the arrow keys or by dragging. With no label it takes one line.
///
/// ```swift
/// Slider("Traffic", value: .constant(25), in: 0...100, step: 5) { "\($0)%" }
/// Slider("Lightness", value: .constant(0.62), in: 0...1).marking(0.2...0.55)
/// ```
public struct Slider: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private var input: SliderInput

  /// Creates a slider. Without a `step`, it takes the power of ten that gives 100 to 1,000 steps.
  public init(
    _ label: String, value: Binding<Double>, in range: ClosedRange<Double>, step: Double? = nil,
    format: ((Double) -> String)? = nil
  ) {
    input = SliderInput(
      label: label, number: BoundedNumber(value, in: range, step: step, format: format))
  }

  /// Creates a slider of whole numbers.
  public init(
    _ label: String, value: Binding<Int>, in range: ClosedRange<Int>, step: Int = 1,
    format: ((Int) -> String)? = nil
  ) {
    input = SliderInput(
      label: label, number: BoundedNumber(value, in: range, step: step, format: format))
  }

  /// Marks a range of values with a bracket, such as those that pass a check, on a line below the
  /// track. The line is kept when `range` is `nil`, so that the layout does not change.
  public func marking(_ range: ClosedRange<Double>?) -> Slider { marking(range.map { [$0] } ?? []) }

  /// Marks several ranges of values with brackets.
  public func marking(_ ranges: [ClosedRange<Double>]) -> Slider { with(\.input.marked, ranges) }

  /// Paints the track with the colour that `color` gives for each place along it, from 0 to 1.
  /// With 16 colours or none, the track stays a line.
  public func track(_ color: @escaping (_ fraction: Double) -> Color) -> Slider {
    with(\.input.color, color)
  }

  public var body: some View {
    FieldContainer(input.label, value: input.number.fieldValue, options: options) { state in
      input.with(\.title, state.markedLabel)
    }
  }
}

/// The label, value and track of a ``Slider``.
private struct SliderInput: CanvasView {
  let label: String
  let number: BoundedNumber
  var title: String = ""
  var marked: [ClosedRange<Double>]?
  var color: ((Double) -> Color)?

  private var trackRow: Int { label.isEmpty ? 0 : 1 }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 28, height: trackRow + (marked == nil ? 1 : 2))
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible(minimum: 12) : .fixed
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    // The value has a cell on each side for the focus marks.
    let width = max(canvas.size.width - number.textWidth - 2, 0)
    let track = Rect(
      x: 0, y: trackRow, width: label.isEmpty ? width - 1 : canvas.size.width, height: 1)
    let control = Control(.slider, label: label, value: number.text)
    canvas.addControl(control, keys: number.keys(in: context.environment)) { drag($0, on: track) }
    let style = context.theme.typography.label
    canvas[Rect(x: 0, y: 0, width: width - 1, height: 1)].draw(
      style.apply(to: title), alignment: .leading, ink: context.isFocused ? .text : .muted,
      attributes: style.attributes.union(context.isFocused ? .bold : []))
    drawValue(on: canvas[row: 0].inset(by: Insets(leading: width)), isFocused: context.isFocused)
    drawTrack(on: canvas[track], in: context)
    for range in marked ?? [] where range.overlaps(number.scale.range) {
      drawBracket(range, on: canvas[track.offset(y: 1)])
    }
  }

  private func drawValue(on canvas: Canvas, isFocused: Bool) {
    let box = isFocused ? canvas.painted(.selection) : canvas
    box.inset(by: Insets(columns: 1, rows: 0))
      .draw(number.text, alignment: .trailing, attributes: isFocused ? .bold : [])
    guard isFocused else { return }
    box.draw(mark: .decrease, stroke: .focus)
    box.draw(mark: .increase, at: box.lastColumn.origin, stroke: .focus)
  }

  private func drawTrack(on track: Canvas, in context: ViewContext) {
    let width = track.size.width
    let environment = context.environment
    let knob = Point(x: column(of: number.value, in: width), y: 0)
    if let color, environment.isEnabled, [.truecolor, .indexed].contains(environment.depth) {
      // Nothing can be drawn on a swatch, so the knob sits in a gap.
      for x in 0..<width where x != knob.x {
        track.fill(Rect(x: x, y: 0, width: 1, height: 1), swatch: color(fraction(at: x, in: width)))
      }
    } else {
      track.fill(track.bounds, with: .sliderTrack, stroke: .strong)
      track.fill(
        Rect(x: 0, y: 0, width: knob.x, height: 1), with: .sliderFill, stroke: .tone(.primary))
    }
    track.draw(mark: .sliderKnob, at: knob, stroke: context.isFocused ? .focus : .tone(.primary))
    track.placeCursor(at: knob, isVisible: false)
  }

  private func drawBracket(_ range: ClosedRange<Double>, on line: Canvas) {
    let start = column(of: range.lowerBound, in: line.size.width)
    let end = column(of: range.upperBound, in: line.size.width)
    for x in start...end {
      let mark: Mark =
        start == end ? .rangePoint : x == start ? .rangeStart : x == end ? .rangeEnd : .rangeLine
      line.draw(mark: mark, at: Point(x: x, y: 0), stroke: .tone(.success))
    }
  }

  /// A click on the label or the value only takes the focus. It does not start a drag.
  private func drag(_ event: Event, on track: Rect) -> Bool {
    guard case .mouse(let mouse) = event,
      mouse.action == .drag || mouse.action == .press && track.contains(mouse.position)
    else { return false }
    number.set(number.scale.value(at: fraction(at: mouse.position.x, in: track.width)))
    return true
  }

  private func column(of value: Double, in width: Int) -> Int {
    Int((number.scale.fraction(of: value) * Double(max(width - 1, 0))).rounded())
  }

  private func fraction(at column: Int, in width: Int) -> Double {
    Double(column) / Double(max(width - 1, 1))
  }
}

extension Control.Role {
  /// A number on a track.
  public static let slider: Control.Role = Control.Role("slider")
}
