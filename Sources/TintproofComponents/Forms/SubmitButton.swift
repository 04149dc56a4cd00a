import TintproofViews

/// The primary button that sends the ``Form`` around it.
///
/// ```swift
/// Form(onSubmit: { print("Saved") }) { SubmitButton("Save").fullWidth() }
/// ```
public struct SubmitButton: View {
  @Environment(\.form) private var form: FormModel?

  private let title: String
  private let trailingIcon: Icon?
  private var isFullWidth: Bool = false
  private var isLoading: Bool = false

  /// Creates the button.
  public init(_ title: String, trailingIcon: Icon? = nil) {
    (self.title, self.trailingIcon) = (title, trailingIcon)
  }

  /// Makes the button as wide as its container.
  public func fullWidth(_ isOn: Bool = true) -> SubmitButton { with(\.isFullWidth, isOn) }

  /// Shows a spinner, and keeps the form from being sent twice.
  public func loading(_ isOn: Bool = true) -> SubmitButton { with(\.isLoading, isOn) }

  public var body: some View {
    Button(title, trailingIcon: trailingIcon) { [form] in form?.submit() }
      .fullWidth(isFullWidth).loading(isLoading)
      .drawing { [form] canvas, button, context in
        form?.isBusy = isLoading
        form?.isLocked = !context.environment.isEnabled
        button.draw(on: canvas)
      }
  }
}
