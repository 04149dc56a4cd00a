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

  /// Brackets a stretch of values, such as those that pass a check, on a line below the track.
  /// The line stays when there is no stretch, so that nothing moves.
  public func marking(_ range: ClosedRange<Double>?) -> Slider { marking(range.map { [$0] } ?? []) }

  /// Brackets several stretches of values.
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
