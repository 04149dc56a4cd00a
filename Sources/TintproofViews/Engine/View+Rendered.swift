import Tintproof

extension View {
  /// Draws the view once, with no terminal. The appearance `system` counts as light.
  public func rendered(
    size: Size, store: ThemeStore = ThemeStore(), options: ViewOptions = ViewOptions()
  ) -> Frame {
    let host = ViewHost(self, size: size, store: store, options: options)
    defer { host.close() }
    return host.frame()
  }

  /// The rows that the view's content needs when it is `width` columns wide.
  public func fittingHeight(
    width: Int, store: ThemeStore = ThemeStore(), options: ViewOptions = ViewOptions()
  ) -> Int {
    let host = ViewHost(
      self, size: Size(width: width, height: Size.unbounded), store: store, options: options)
    defer { host.close() }
    return host.contentSize().height
  }

  /// The view at its full height and with no focus, as frames to print one after another.
  /// A frame's height is limited, and a printed table may be taller.
  ///
  /// Each page is drawn when it is asked for, so go through them once. The view keeps its state
  /// until the last one, so a layout that it caches is made only once.
  package func pages(width: Int, store: ThemeStore, options: ViewOptions) -> some Sequence<Frame> {
    let display = Display(size: Size(width: width, height: 0), depth: options.depth ?? .truecolor)
    return pages(on: display, placement: .fullScreen, store: store, options: options)
  }

  /// Like ``pages(width:store:options:)``, for the ordinary output of a terminal. The page is left
  /// in the background that the store has been told of.
  package func printedPages(on display: Display, store: ThemeStore, options: ViewOptions)
    -> some Sequence<Frame>
  {
    pages(on: display, placement: .printed, store: store, options: options)
  }

  private func pages(
    on display: Display, placement: ViewHost.Placement, store: ThemeStore, options: ViewOptions
  ) -> some Sequence<Frame> {
    let page = Page(content: inert())
    let host = ViewHost(page, size: .zero, store: store, options: options, placement: placement)
    host.display = display
    host.display.size = Size(
      width: min(display.size.width, Frame.sizeLimit.width), height: Size.unbounded)
    let size = host.contentSize()
    if size.height <= 0 { host.close() }
    return stride(from: 0, to: size.height, by: Frame.sizeLimit.height).lazy.map { top in
      let rows = min(size.height - top, Frame.sizeLimit.height)
      defer { if top + rows == size.height { host.close() } }
      page.placement.rect = Rect(x: 0, y: -top, width: size.width, height: size.height)
      host.display.size = Size(width: size.width, height: rows)
      return host.frame()
    }
  }
}

/// Has the size of its content while that is measured, and then shows one part of it.
private struct Page<Content: View>: WrapperView {
  final class Placement {
    /// Where the whole content lies, from the top of the page. Nil until it has been measured.
    var rect: Rect?
  }

  let content: Content
  let placement: Placement = Placement()

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    placement.rect == nil ? context.subview(content).sizing(along: axis) : .flexible
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    context.subview(content).draw(on: canvas[placement.rect ?? canvas.bounds])
  }
}
