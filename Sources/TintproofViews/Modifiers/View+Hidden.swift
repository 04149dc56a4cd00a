extension View {
  /// Hides the view and its popups, and gives it no input. It keeps its place, state and tasks.
  ///
  /// If the focus was inside, it returns there when the view is shown again. The views inside do
  /// not see it leave and come back, so a field keeps its cursor and does not validate itself.
  ///
  /// ```swift
  /// @State var hasChanges = false
  /// Badge("Unsaved").hidden(!hasChanges)
  /// ```
  public func hidden(_ isHidden: Bool = true) -> some View {
    AnyView(HiddenView(content: AnyView(self), isHidden: isHidden))
  }
}

private struct HiddenView: View {
  typealias Body = Never

  let content: AnyView
  let isHidden: Bool

  func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    let hadFocus = scope.state { false }
    let saved: Stored<Focus?> = scope.state { nil }
    if isHidden && hadFocus.value { saved.value = scope.host.focus }
    if !isHidden, let focus = saved.value {
      saved.value = nil
      scope.host.restore(focus)
    }

    var inner = scope.child(0)
    if isHidden && !scope.environment.isHidden {
      inner.environment.isHidden = true
      inner.environment.focusBeforeHiding = saved.value?.current
    }
    let observed = content.adding(
      .observer { drawn, _ in hadFocus.value = drawn.hasFocus || drawn.hasPopup })
    observed._resolve(in: inner, into: &subviews)
  }
}
