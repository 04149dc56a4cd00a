import TintproofViews

/// The label and frame around the value of a field: the app's style, or else the theme's look.
@MainActor
struct FieldBox {
  private let frame: FieldFrame
  private let styled: StyledFieldBox?

  init(label: String, isFocused: Bool, isInvalid: Bool, context: ViewContext) {
    frame = FieldFrame(
      label: label, isFocused: isFocused, isInvalid: isInvalid, environment: context.environment)
    styled = StyledFieldBox(frame, in: context)
  }

  /// The space that the label and frame take around the value.
  var insets: Insets { styled?.insets ?? frame.insets }

  /// Draws the label and frame over `canvas`, and returns the canvas for the value.
  func draw(on canvas: Canvas) -> Canvas { styled?.draw(on: canvas) ?? frame.draw(on: canvas) }
}
