import Tintproof

extension Canvas {
  /// Draws one line of text in another program's colours, moved as little as makes them readable.
  package func draw(_ text: String, colors: RawColors, attributes: TextAttributes) {
    // Without colours of its own, text keeps the theme's roles, which tools can then name.
    guard isEnabled, colors.foreground != nil || colors.background != nil else {
      draw(text, ink: colors.isDim ? .muted : .text, attributes: attributes)
      return
    }
    draw(text, at: .zero, paint: .raw(colors), attributes: attributes)
  }
}
