import TintproofLog
import TintproofViews

extension View {
  /// Calls `action` with the text of each secure field inside this view, so that a logger or crash
  /// reporter of your own can redact it. Tintproof's logs always do.
  ///
  /// It is called whenever such a field is drawn, so it must not change any view's state. It is
  /// also called with each edit, before the field's binding is set.
  public func onSecret(_ action: @escaping @MainActor (_ secret: String) -> Void) -> some View {
    transformEnvironment { environment in
      environment.reportSecret = { [outer = environment.reportSecret] secret, previous in
        outer(secret, previous)
        if !secret.isEmpty { action(secret) }
      }
    }
  }
}

extension EnvironmentValues {
  /// Receives a field's secret text and, after an edit, the text that it replaces.
  typealias SecretHandler = @MainActor (_ secret: String, _ previous: String?) -> Void

  /// How a field says that its text is secret.
  var reportSecret: SecretHandler {
    get { self[SecretHandlerKey.self] }
    set { self[SecretHandlerKey.self] = newValue }
  }
}

private enum SecretHandlerKey: EnvironmentKey {
  /// Redacting is the default, so that no way of running a view can forget to turn it on.
  static let defaultValue: EnvironmentValues.SecretHandler = { Redactor.conceal($0, replacing: $1) }
}
