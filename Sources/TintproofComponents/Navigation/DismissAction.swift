import TintproofViews

/// Leaves the screen, dialog or popover that a view is in, whichever is nearest. Elsewhere it does
/// nothing.
///
/// ```swift
/// struct Receipt: View {
///   @Environment(\.dismiss) private var dismiss
///
///   var body: some View { Button("Done") { dismiss() } }
/// }
/// ```
@MainActor
public struct DismissAction {
  let action: @MainActor () -> Void

  /// Goes back from the screen, or closes the dialog or popover.
  public func callAsFunction() { action() }
}

extension EnvironmentValues {
  /// Leaves the screen, dialog or popover that the view is in.
  public internal(set) var dismiss: DismissAction {
    get { self[DismissKey.self] }
    set { self[DismissKey.self] = newValue }
  }
}

private enum DismissKey: EnvironmentKey {
  static let defaultValue: DismissAction = DismissAction {}
}
