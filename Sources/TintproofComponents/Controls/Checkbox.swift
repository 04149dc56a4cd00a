import Tintproof
import TintproofViews

/// A choice that is part of a form, and takes effect when that is sent.
///
/// ```swift
/// Checkbox("Email me each invoice", isOn: .constant(true))
/// ```
public struct Checkbox: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private let title: String
  private let isOn: Binding<Bool>

  /// Creates a checkbox.
  public init(_ title: String, isOn: Binding<Bool>) {
    (self.title, self.isOn) = (title, isOn)
  }

  public var body: some View {
    FlagRow.field(title, isOn: isOn, options: options, style: Self.style)
  }

  private static let style: FlagRow.Style = FlagRow.Style(
    role: .checkbox, values: (.checked, .notChecked), hint: .tick, keys: [.space]
  ) { isChecked, box, environment in
    // Without colour a reversed cell would look like the focus.
    let isFilled = isChecked && environment.isEnabled && environment.paintsSurfaces
    let inside = Capsule(
      fill: isFilled ? .fill(.primary) : nil, shape: .block, environment: environment
    )
    .draw(on: box)
    if isChecked { inside.draw(mark: Icon.check.glyph(in: environment), stroke: .tone(.primary)) }
  }
}
