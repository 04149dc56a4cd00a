import TintproofViews

// What SwiftUI code writes for a button. Each message says what to write here.

extension Button {
  /// SwiftUI's `ButtonRole`. It exists so that the compiler can point to ``Button/Variant``.
  @_documentation(visibility: internal)
  public enum _Role {
    case destructive, cancel
  }

  @available(
    *, unavailable,
    message: "write Button(title, variant: .destructive), or variant: .secondary for cancel"
  )
  @_documentation(visibility: internal)
  public init(_ title: String, role: _Role?, action: @escaping @MainActor () -> Void) {
    preconditionFailure("This initializer is unavailable.")
  }

  @available(
    *, unavailable,
    message: "add .onKey(\"s\", label: \"save\") { save() } to the screen that holds the button"
  )
  @_documentation(visibility: internal)
  public func keyboardShortcut(_ key: Key) -> Button { self }
}

@_documentation(visibility: internal)
extension ButtonStyle where Self == DefaultButtonStyle {
  @available(*, unavailable, message: "write Button(title, variant: .plain)")
  public static var plain: DefaultButtonStyle { .automatic }

  @available(*, unavailable, message: "write Button(title, variant: .plain)")
  public static var borderless: DefaultButtonStyle { .automatic }

  @available(*, unavailable, message: "write Button(title, variant: .secondary)")
  public static var bordered: DefaultButtonStyle { .automatic }

  @available(*, unavailable, message: "write Button(title, variant: .primary)")
  public static var borderedProminent: DefaultButtonStyle { .automatic }
}
