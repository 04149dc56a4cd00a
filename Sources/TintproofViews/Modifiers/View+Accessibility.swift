extension View {
  /// Names the first control in the view, so that a test can find it in any language.
  /// A view with no control becomes one with the role `text`.
  public func identifier(_ identifier: String) -> some View {
    describing { $0.identifier = identifier }
  }

  /// Replaces the label of the first control in the view, for one whose text does not describe it.
  public func accessibilityLabel(_ label: String) -> some View {
    describing { $0.label = label }
  }

  private func describing(_ change: @escaping @MainActor (inout Control) -> Void) -> some View {
    adding(
      .observer { content, _ in
        let pass = content.canvas.pass
        let existing = content.responders.first { pass.responders.all[$0].control != nil }
        guard let index = existing ?? content.canvas.addTextControl(),
          var control = pass.responders.all[index].control
        else { return }
        change(&control)
        pass.responders.all[index].control = control
      })
  }
}

extension Canvas {
  /// Registers the drawn text as a control, and returns the index of its responder.
  fileprivate func addTextControl() -> Int? {
    isInert ? nil : addControl(Control(.text, label: drawnText)).parentResponder
  }

  private var drawnText: String {
    let rows = (clip.y..<clip.maxY).map { y in
      String((clip.x..<clip.maxX).compactMap { pass.frame.character(at: Point(x: $0, y: y)) })
    }
    return rows.flatMap { $0.split(separator: " ") }.joined(separator: " ")
  }
}
