import Tintproof
import TintproofViews

/// A choice that is part of a form, and takes effect when the form is submitted.
///
/// ```swift
/// Checkbox("Email me each invoice", isOn: .constant(true))
/// ```
public struct Checkbox: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private let row: FlagRow

  /// Creates a checkbox.
  public init(_ title: String, isOn: Binding<Bool>) {
    row = FlagRow(title: title, isOn: isOn, style: Self.style)
  }

  public var body: some View { row.field(with: options) }

  private static let style: FlagRow.Style = FlagRow.Style(
    role: .checkbox, values: (.checked, .notChecked), hint: .tick, keys: [.space]
  ) { isChecked, box, environment in
    // Do not fill the box without colour: it would be in reverse video, which looks like the focus.
    let isFilled = isChecked && environment.isEnabled && environment.paintsSurfaces
    let inside = Capsule(
      fill: isFilled ? .fill(.primary) : nil, shape: .block, environment: environment
    )
    .draw(on: box)
    if isChecked { inside.draw(mark: Icon.check.glyph(in: environment), stroke: .tone(.primary)) }
  }
}

/// A setting that takes effect at once.
///
/// ```swift
/// Toggle("Deploy on push", isOn: .constant(true))
/// ```
public struct Toggle: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private let row: FlagRow

  /// Creates a toggle.
  public init(_ title: String, isOn: Binding<Bool>) {
    row = FlagRow(title: title, isOn: isOn, style: Self.style)
  }

  public var body: some View { row.field(with: options) }

  private static let style: FlagRow.Style = FlagRow.Style(
    role: .toggle, values: (.on, .off), hint: .switchOver, keys: [.space, .enter]
  ) { isSet, canvas, _ in
    let marks: [Character] = isSet ? ["━", "━", "●"] : ["○", "─", "─"]
    for (x, mark) in marks.enumerated() {
      canvas.draw(mark: mark, at: Point(x: x, y: 0), stroke: isSet ? .tone(.primary) : .strong)
    }
  }
}

/// The mark and the label of a ``Checkbox`` or a ``Toggle``.
private struct FlagRow: CanvasView {
  /// The parts that differ between a checkbox and a toggle.
  struct Style {
    let role: Control.Role
    let values: (on: Phrase, off: Phrase)
    let hint: Phrase
    let keys: [Key]
    let drawMark: @MainActor (_ isOn: Bool, Canvas, EnvironmentValues) -> Void
  }

  let title: String
  let isOn: Binding<Bool>
  let style: Style
  /// The title as it is drawn, with an asterisk if the field is required.
  var markedTitle: String = ""

  private var label: ChoiceLabel { ChoiceLabel(title: markedTitle) }

  /// The row as a field of a form.
  func field(with options: FieldOptions) -> some View {
    FieldContainer(title, value: .flag(isOn), options: options) {
      with(\.markedTitle, $0.markedLabel)
    }
  }

  func size(fitting limit: Size, in context: ViewContext) -> Size { label.size }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let isSet = isOn.wrappedValue
    let value = environment.localized(isSet ? style.values.on : style.values.off)
    canvas.addPressable(
      Control(style.role, label: title, value: value), hint: environment.localized(style.hint),
      keys: style.keys
    ) { isOn.wrappedValue.toggle() }
    let mark = canvas[Rect(x: 0, y: 0, width: ChoiceLabel.markWidth, height: 1)]
    style.drawMark(isSet, mark, environment)
    label.draw(on: canvas, isFocused: context.isFocused, in: environment)
  }
}
