import Tintproof

extension View {
  /// Paints one of the three surfaces behind the view.
  public func background(_ surface: Surface) -> some View { background(.surface(surface)) }

  /// Paints a ground behind the view. On a fill or a selection, all text takes its label colour.
  public func background(_ ground: Ground) -> some View {
    decorated { canvas, content, _ in content.draw(on: canvas.painted(ground)) }
  }

  /// Draws a box around the view, in the theme's container style.
  public func border(_ stroke: Stroke = .border) -> some View {
    padding(Insets(columns: 1, rows: 1)).decorated { canvas, content, context in
      canvas.drawBorder(
        context.theme.border.container, corners: context.theme.radius.container, stroke: stroke)
      content.draw(on: canvas)
    }
  }

  /// Draws another view in front of this one, within its bounds.
  public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View)
    -> some View
  {
    let front = content()
    return decorated { canvas, content, context in
      content.draw(on: canvas)
      context.subview(front, id: "front").draw(on: canvas, alignment: alignment)
    }
  }

  /// Takes over the drawing of the view and keeps its size. This is the short way to write a
  /// modifier that decorates a view or listens for events. Several views are drawn as one block.
  public func drawing(
    _ draw:
      @escaping @MainActor (_ canvas: Canvas, _ content: Subview, _ context: ViewContext) -> Void
  ) -> some View {
    modified(by: CustomDrawing(action: draw), perElement: false)
  }

  /// Like ``drawing(_:)``, but for each view of a group.
  func decorated(_ draw: @escaping @MainActor (Canvas, Subview, ViewContext) -> Void) -> AnyView {
    modified(by: CustomDrawing(action: draw))
  }
}

private struct CustomDrawing: Modifier {
  let action: @MainActor (Canvas, Subview, ViewContext) -> Void

  func draw(_ content: Subview, on canvas: Canvas, in context: ViewContext) {
    action(canvas, content, context)
  }
}
