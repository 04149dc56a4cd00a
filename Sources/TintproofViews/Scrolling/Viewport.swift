/// What a scroll view and its content tell each other during one pass. The content finds it in the
/// environment.
@MainActor
final class Viewport {
  // MARK: From the scroll view

  var owner: ViewID = ViewID()
  var axes: Axis.Set = .vertical
  /// The scroll view around this one.
  weak var outer: Viewport?
  /// The rows that the scroll view is being measured or drawn in.
  var height: Int = 0
  /// The screen row at which it is being drawn.
  var top: Int = 0
  /// The rows by which the offset was cut back because the content has become shorter.
  var overshoot: Int = 0
  var isMirrored: Bool = false
  /// Whether it stays at the end, whatever happens to the height of the content.
  var holdsEnd: Bool = false
  /// Whether it will scroll to the focused control.
  var revealsFocus: Bool = false
  /// The id of the view that it will scroll to.
  var soughtID: AnyHashable?

  // MARK: From the content

  /// Where the view with `soughtID` was drawn, in screen coordinates.
  var soughtFrame: Rect?
  /// How far lazy content has moved the rows in view, by correcting its estimate of those above.
  var shift: Int = 0
  /// False if lazy content has changed its size while drawing, so that another pass follows.
  var isSettled: Bool = true
  var hasLazyContent: Bool = false

  /// The nearest viewport that scrolls up and down.
  var vertical: Viewport? { axes.contains(.vertical) ? self : outer?.vertical }

  func forgetContent() {
    soughtFrame = nil
    shift = 0
    isSettled = true
    hasLazyContent = false
  }

  /// Makes `subviews` report where they are drawn, if `id` is the one being sought.
  func mark(_ subviews: inout [Subview], from start: Int, ifSought id: some Hashable) {
    guard let soughtID, soughtID == AnyHashable(id) else { return }
    for index in start..<subviews.count where subviews[index].node.takesPlace {
      subviews[index] = SoughtView(viewport: self)
        .wrapping(element: subviews[index], in: subviews[index].node.scope)
    }
  }
}

private struct SoughtView: Modifier {
  let viewport: Viewport

  func draw(_ content: Subview, on canvas: Canvas, in context: ViewContext) {
    viewport.soughtFrame = viewport.soughtFrame?.union(canvas.frame) ?? canvas.frame
    content.draw(on: canvas)
  }
}
