import Tintproof
import TintproofViews

/// A choice that is part of a form, and takes effect when the form is submitted.
///
/// ```swift
/// Checkbox("Email me each invoice", isOn: .constant(true))
/// ```
///
/// To change how it looks, write a ``ToggleStyle``.
public struct Checkbox: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private let row: FlagRow

  /// Creates a checkbox.
  public init(_ title: String, isOn: Binding<Bool>) {
    row = FlagRow(title: title, isOn: isOn, kind: .checkbox)
  }

  public var body: some View { row.field(with: options) }
}

/// A setting that takes effect at once.
///
/// ```swift
/// Toggle("Deploy on push", isOn: .constant(true))
/// ```
///
/// To change how it looks, write a ``ToggleStyle``.
public struct Toggle: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private let row: FlagRow

  /// Creates a toggle.
  public init(_ title: String, isOn: Binding<Bool>) {
    row = FlagRow(title: title, isOn: isOn, kind: .toggle)
  }

  public var body: some View { row.field(with: options) }
}

/// The behaviour of a ``Checkbox`` or a ``Toggle``, around its style or the theme's look.
private struct FlagRow: CanvasView {
  /// What differs between a checkbox and a toggle.
  @MainActor
  struct Kind {
    let role: Control.Role
    let values: (on: Phrase, off: Phrase)
    let hint: Phrase
    let keys: [Key]

    static let checkbox: Kind = Kind(
      role: .checkbox, values: (.checked, .notChecked), hint: .tick, keys: [.space])
    static let toggle: Kind = Kind(
      role: .toggle, values: (.on, .off), hint: .switchOver, keys: [.space, .enter])
  }

  let title: String
  let isOn: Binding<Bool>
  let kind: Kind
  var state: FieldState = FieldState(markedLabel: "", error: nil)

  /// The row as a field of a form.
  func field(with options: FieldOptions) -> some View {
    FieldContainer(title, value: .flag(isOn), options: options) { with(\.state, $0) }
  }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    styledBody(in: context)?.size(fitting: limit) ?? ChoiceLabel(title: state.markedLabel).size
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    styledBody(in: context)?.sizing(along: axis) ?? .content
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let value = environment.localized(isOn.wrappedValue ? kind.values.on : kind.values.off)
    let inside = canvas.addPressable(
      Control(kind.role, label: title, value: value), hint: environment.localized(kind.hint),
      keys: kind.keys
    ) { isOn.wrappedValue.toggle() }
    if let body = styledBody(in: context) { return body.draw(on: inside) }
    face(in: context).draw(on: inside, in: context)
  }

  private func face(in context: ViewContext) -> FlagFace {
    FlagFace(
      title: state.markedLabel,
      mark: FlagMark(isOn: isOn.wrappedValue, isCheckbox: kind.role == .checkbox),
      isFocused: context.isFocused)
  }

  private func styledBody(in context: ViewContext) -> Subview? {
    context.styledBody(
      for: ToggleStyleConfiguration(
        face: face(in: context), isEnabled: context.environment.isEnabled,
        isInvalid: state.error != nil))
  }
}
