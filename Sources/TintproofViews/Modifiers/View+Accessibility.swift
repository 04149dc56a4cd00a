extension View {
  /// Names the first control in the view, so that a test can find it in any language.
  /// A view with no control becomes one with the role `text`.
  public func identifier(_ identifier: String) -> some View {
    describing { $0.identifier = identifier }
  }

  /// Replaces what the first control in the view is called, where its look is not enough.
  public func accessibilityLabel(_ label: String) -> some View {
    describing { $0.label = label }
  }

  private func describing(_ change: @escaping @MainActor (inout Control) -> Void) -> some View {
    drawing { canvas, content, _ in
      let (pass, first) = (canvas.pass, canvas.pass.responders.all.count)
      content.draw(on: canvas)
      @MainActor func firstControl() -> Int? {
        pass.responders.all[first...].firstIndex { $0.control != nil }
      }
      if firstControl() == nil { canvas.addControl(Control(.text, label: canvas.drawnText)) }
      guard let index = firstControl(), var control = pass.responders.all[index].control else {
        return
      }
      change(&control)
      pass.responders.all[index].control = control
    }
  }
}

extension Canvas {
  fileprivate var drawnText: String {
    let rows = (clip.y..<clip.maxY).map { y in
      String((clip.x..<clip.maxX).compactMap { pass.frame.character(at: Point(x: $0, y: y)) })
    }
    return rows.flatMap { $0.split(separator: " ") }.joined(separator: " ")
  }
}
