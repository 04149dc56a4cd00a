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
    contentSize(width: width, store: store, options: options).height
  }

  /// The view at its full height and with no focus, as frames to print one after another.
  /// A frame's height is limited, and a printed table may be taller.
  package func pages(width: Int, store: ThemeStore, options: ViewOptions) -> some Sequence<Frame> {
    let view = inert()
    let size = view.contentSize(
      width: min(width, Frame.sizeLimit.width), store: store, options: options)
    return stride(from: 0, to: size.height, by: Frame.sizeLimit.height).lazy.map { top in
      view.frame(width: .fill, height: .fill).drawing { canvas, content, _ in
        content.draw(on: canvas[Rect(x: 0, y: -top, width: size.width, height: size.height)])
      }
      .rendered(
        size: Size(width: size.width, height: size.height - top), store: store, options: options)
    }
  }

  private func contentSize(width: Int, store: ThemeStore, options: ViewOptions) -> Size {
    let host = ViewHost(
      self, size: Size(width: width, height: Size.unbounded), store: store, options: options)
    defer { host.close() }
    return host.contentSize()
  }
}
