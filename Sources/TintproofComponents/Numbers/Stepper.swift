import Tintproof
import TintproofViews

/// A number that goes up and down a step at a time.
///
/// ```swift
/// Stepper("Replicas", value: .constant(3), in: 1...12)
/// Stepper("Memory", value: .constant(1.5), in: 0.5...8, step: 0.5) { "\($0) GB" }
/// ```
public struct Stepper: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private let label: String
  private let number: BoundedNumber

  /// Creates a stepper of whole numbers.
  public init(
    _ label: String, value: Binding<Int>, in range: ClosedRange<Int>, step: Int = 1,
    format: ((Int) -> String)? = nil
  ) {
    self.label = label
    number = BoundedNumber(value, in: range, step: step, format: format)
  }

  /// Creates a stepper of fractions.
  public init(
    _ label: String, value: Binding<Double>, in range: ClosedRange<Double>, step: Double,
    format: ((Double) -> String)? = nil
  ) {
    self.label = label
    number = BoundedNumber(value, in: range, step: step, format: format)
  }

  public var body: some View {
    FieldContainer(label, value: number.fieldValue, options: options) { state in
      StepperBox(label: label, state: state, number: number)
    }
  }
}

private struct StepperBox: CanvasView {
  let label: String
  let state: FieldState
  let number: BoundedNumber

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let title = context.theme.typography.label.apply(to: state.markedLabel)
    return Size(width: max(number.textWidth + 6, title.cellWidth, 12), height: 1)
      .outset(by: box(in: context).insets)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .content : .fixed
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let box = box(in: context)
    let control = Control(.stepper, label: label, value: number.text)
    let room = canvas.bounds.inset(by: box.insets)
    canvas.addControl(control, keys: number.keys(in: environment)) { event in
      guard let point = event.click, point.y == room.y else { return false }
      // A click on the cell next to a sign counts as a click on the sign.
      if point.x < room.x + 2 { number.move(by: -1) }
      if point.x >= room.maxX - 2 { number.move(by: 1) }
      return true
    }
    canvas.reveal(row: room.y, ifTallerThanFormIn: context)
    let line = box.draw(on: canvas)
    line.inset(by: Insets(columns: 2, rows: 0)).draw(number.text, alignment: .center)
    line.placeCursor(at: Point(x: line.size.width / 2, y: 0), isVisible: false)
    func drawSign(_ icon: Icon, at point: Point, limit: Double) {
      let isAtLimit = number.value == limit
      line.draw(
        mark: isAtLimit ? line.glyph(of: .limit) : icon.glyph(in: environment), at: point,
        ink: isAtLimit ? .muted : .tone(.primary))
    }
    drawSign(.remove, at: .zero, limit: number.scale.range.lowerBound)
    drawSign(.add, at: line.lastColumn.origin, limit: number.scale.range.upperBound)
  }

  private func box(in context: ViewContext) -> FieldBox {
    FieldBox(
      label: state.markedLabel, isFocused: context.isFocused, isInvalid: state.error != nil,
      context: context)
  }
}

extension Control.Role {
  /// A number that moves in steps.
  public static let stepper: Control.Role = Control.Role("stepper")
}
