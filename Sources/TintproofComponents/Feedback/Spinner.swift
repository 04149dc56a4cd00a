import Tintproof
import TintproofViews

/// Shows that work of unknown length is running. The theme sets its style and speed.
///
/// ```swift
/// Spinner("Building image")
/// ```
public struct Spinner: CanvasView {
  private let title: String

  /// Creates a spinner, with a title that says what is happening.
  public init(_ title: String = "") {
    self.title = title
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: title.isEmpty ? 1 : title.cellWidth + context.environment.iconWidth, height: 1)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    canvas.addControl(
      Control(.progress, label: title, value: context.environment.localized(.busy)))
    canvas.draw(mark: Self.glyph(on: canvas, in: context), stroke: .tone(.primary))
    canvas.inset(by: Insets(leading: context.environment.iconWidth)).draw(
      title, alignment: .leading, ink: context.environment.ink)
  }

  /// Returns the current glyph, and schedules the next frame of the animation.
  static func glyph(on canvas: Canvas, in context: ViewContext) -> Character {
    let motion = context.theme.motion
    let glyphs: [Character] =
      switch context.environment.glyphSet == .ascii ? .line : motion.spinner {
      case .line: Array("|/-\\")
      case .arc: Array("◜◠◝◞◡◟")
      case .pulse: Array("•●•·")
      default: Array("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")
      }
    return glyphs[canvas.animationStep(every: motion.fast, in: context) % glyphs.count]
  }
}
