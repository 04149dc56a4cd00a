import Tintproof
import TintproofViews

/// The raised, bordered and shadowed box of a dialog, menu or toast.
struct Panel<Content: View>: WrapperView {
  var title: String = ""
  var stroke: Stroke = .strong
  let content: Content

  private static var insets: Insets { Insets(columns: 1, rows: 1) }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    var size = context.subview(content).size(fitting: limit.inset(by: Self.insets))
    size.width = max(size.width, context.theme.typography.heading2.apply(to: title).cellWidth + 3)
    return size.outset(by: Self.insets)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let box = canvas.painted(.surface(.raised))
    let theme = context.theme
    box.drawBorder(theme.border.container, corners: theme.radius.overlay, stroke: stroke)
    box.drawBorderTitle(title, style: theme.typography.heading2)
    // Consume clicks on the panel, because a click outside it closes a popup.
    let inside = box.listen { $0.click != nil }.inset(by: Self.insets)
    context.subview(content).draw(on: inside, alignment: .topLeading)
  }
}

extension Canvas {
  /// Draws a ``Panel`` at `rect`, with the theme's shadow.
  func draw(panel: Subview, at rect: Rect, in context: ViewContext) {
    drawShadow(of: rect, style: context.theme.elevation.overlay)
    panel.draw(on: self[rect])
  }
}
