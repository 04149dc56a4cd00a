import TintproofViews

extension View {
  /// Makes the view a message that tests and assistive tools can find.
  func status(_ title: String, message: String? = nil) -> some View {
    drawing { canvas, content, _ in
      content.draw(on: canvas.addControl(Control(.status, label: title, value: message ?? "")))
    }
  }
}
