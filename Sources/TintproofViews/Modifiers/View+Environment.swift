import Tintproof

extension View {
  /// Sets one environment value for the views inside.
  public func environment<Value>(
    _ path: WritableKeyPath<EnvironmentValues, Value>, _ value: Value
  ) -> some View {
    transformEnvironment { $0[keyPath: path] = value }
  }

  /// Changes the environment of the views inside.
  public func transformEnvironment(
    _ transform: @escaping (inout EnvironmentValues) -> Void
  ) -> some View {
    transformEnvironment(if: true, transform)
  }

  /// While the condition is false nothing is copied, and the view's identity is the same.
  func transformEnvironment(
    if condition: Bool, _ transform: @escaping (inout EnvironmentValues) -> Void
  ) -> AnyView {
    AnyView(ScopeChange(content: AnyView(self)) { if condition { transform(&$0.environment) } })
  }

  /// Disables the controls inside. A view further in cannot enable them again.
  public func disabled(_ isDisabled: Bool = true) -> some View {
    transformEnvironment(if: isDisabled) { $0.isEnabled = false }
  }

  /// Ties the state inside to `id`: when that changes, its state is reset.
  public func id(_ id: some Hashable) -> some View {
    AnyView(IdentifiedView(content: AnyView(self), id: id))
  }
}

private struct IdentifiedView<ID: Hashable>: View {
  typealias Body = Never

  let content: AnyView
  let id: ID

  func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    let start = subviews.count
    content._resolve(in: scope.child(for: id), into: &subviews)
    scope.environment.viewport?.mark(&subviews, from: start, ifSought: id)
  }
}

private struct ScopeChange: View {
  typealias Body = Never

  let content: AnyView
  let change: (inout _Scope) -> Void

  func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    var scope = scope
    change(&scope)
    content._resolve(in: scope, into: &subviews)
  }
}

extension View {
  /// Draws the view in another theme or appearance than the rest of the screen.
  ///
  /// The ground behind the view is painted again in that theme, so that no pair mixes two themes.
  public func theme(_ theme: Theme? = nil, appearance: Appearance? = nil) -> some View {
    restyled {
      StyleSheet(
        theme: theme ?? $0.theme, appearance: appearance ?? $0.appearance, depth: $0.depth,
        vision: $0.vision, terminalBackground: $0.terminalBackground,
        isAmongOutput: $0.isAmongOutput)
    }
  }

  /// Shows how the view looks with fewer colours, or to someone with another colour vision.
  /// A depth above the terminal's own has no effect.
  public func simulating(depth: ColorDepth? = nil, vision: ColorVision? = nil) -> some View {
    restyled { sheet in
      StyleSheet(
        theme: sheet.theme, appearance: sheet.appearance,
        depth: sheet.depth.limited(to: depth ?? sheet.depth),
        vision: vision ?? sheet.vision, terminalBackground: sheet.terminalBackground,
        isAmongOutput: sheet.isAmongOutput)
    }
  }

  private func restyled(_ change: @escaping (StyleSheet) -> StyleSheet) -> some View {
    decorated { canvas, content, _ in content.draw(on: canvas.painted(canvas.ground)) }
      .transformEnvironment {
        $0.styleSheet = change($0.styleSheet)
        $0.restylings.append(change)
      }
  }
}

extension EnvironmentValues {
  /// What the views above have done to the style sheet, for a printed view to do again.
  var restylings: [(StyleSheet) -> StyleSheet] {
    get { self[RestylingsKey.self] }
    set { self[RestylingsKey.self] = newValue }
  }
}

private enum RestylingsKey: EnvironmentKey {
  static let defaultValue: [(StyleSheet) -> StyleSheet] = []
}
