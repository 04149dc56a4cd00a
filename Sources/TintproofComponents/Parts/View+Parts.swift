import TintproofViews

extension View {
  /// A copy with one property changed, for a component's own modifiers.
  func with<Value>(_ path: WritableKeyPath<Self, Value>, _ value: Value) -> Self {
    var copy = self
    copy[keyPath: path] = value
    return copy
  }

  /// A modified copy. Generic views use this form, because the runtime would rebuild their key
  /// paths on each use.
  func with(_ change: (inout Self) -> Void) -> Self {
    var copy = self
    change(&copy)
    return copy
  }
}

extension View {
  /// Makes the view a message that tests and assistive tools can find.
  func status(_ title: String, message: String? = nil) -> some View {
    drawing { canvas, content, _ in
      content.draw(on: canvas.addControl(Control(.status, label: title, value: message ?? "")))
    }
  }

  /// Makes a field the one-line search of a panel. It has no border, which would be a second box,
  /// and not the app's style, which may need more rows or leave room for a label.
  func asPanelSearchField() -> some View {
    transformEnvironment {
      $0.density = .compact
      $0[styleFor: FieldBoxStyleConfiguration.self] = nil
    }
  }
}
