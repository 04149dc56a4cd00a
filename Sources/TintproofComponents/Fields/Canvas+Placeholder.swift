import Tintproof
import TintproofViews

extension Canvas {
  /// Draws what an empty field shows. With 16 colours or none, muted text has the colour of typed
  /// text, and a question has no box or label to tell them apart. So inline it is italic.
  func draw(placeholder: String, in environment: EnvironmentValues) {
    let isItalic = !environment.paintsSurfaces && inlineHeight != nil
    draw(placeholder, alignment: .leading, ink: .muted, attributes: isItalic ? .italic : [])
  }
}
