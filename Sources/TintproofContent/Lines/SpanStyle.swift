import Tintproof
import TintproofViews

/// How a part of a ``StyledLine`` is drawn.
protocol SpanStyle {
  /// Draws `text`, which has no tabs, from the first column of `canvas`. It fills the canvas.
  @MainActor func draw(_ text: String, on canvas: Canvas)
}

/// A style in the theme's roles.
struct RoleStyle: SpanStyle, Equatable {
  var ink: Ink = .text
  var attributes: TextAttributes = []
  /// With `nil`, the ground is that of the canvas.
  var ground: Ground?

  @MainActor
  func draw(_ text: String, on canvas: Canvas) {
    (ground.map(canvas.painted) ?? canvas).draw(text, ink: ink, attributes: attributes)
  }
}
