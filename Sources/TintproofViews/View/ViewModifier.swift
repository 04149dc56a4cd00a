/// A change that can be applied to any view. It may have ``State`` and read the ``Environment``.
///
/// ```swift
/// struct Callout: ViewModifier {
///   @Environment(\.isEnabled) private var isEnabled
///
///   func body(content: Content) -> some View {
///     content.padding(.horizontal).border().foreground(isEnabled ? .text : .muted)
///   }
/// }
/// ```
///
/// Apply it with ``View/modifier(_:)``.
@MainActor
public protocol ViewModifier {
  /// The type of view that the modifier makes.
  associatedtype Body: View

  /// The view that is being modified.
  typealias Content = AnyView

  /// What is shown in place of `content`.
  @ViewBuilder func body(content: Content) -> Body
}

extension View {
  /// Applies a ``ViewModifier`` to the view.
  @_disfavoredOverload
  public func modifier(_ modifier: some ViewModifier) -> some View {
    AnyView(ModifiedContent(content: AnyView(self), change: modifier))
  }
}

private struct ModifiedContent<Change: ViewModifier>: View {
  typealias Body = Never

  let content: AnyView
  let change: Change

  func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    scope.connecting(change).body(content: content)._resolve(in: scope.child(0), into: &subviews)
  }
}
