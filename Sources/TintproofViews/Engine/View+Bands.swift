import Tintproof

extension View {
  /// The view at its full height and with no focus, as frames to print one after another.
  /// One frame holds only so many rows, and a printed table may have more.
  package func bands(width: Int, store: ThemeStore, options: ViewOptions) -> some Sequence<Frame> {
    let width = min(width, Frame.sizeLimit.width)
    let picture = inert()
    let screen = Screen(
      picture, size: Size(width: width, height: Size.unbounded), store: store, options: options)
    let size = screen.contentSize()
    screen.close()
    return stride(from: 0, to: size.height, by: Frame.sizeLimit.height).lazy.map { top in
      picture.frame(width: .fill, height: .fill).drawing { canvas, content, _ in
        content.draw(on: canvas[Rect(x: 0, y: -top, width: size.width, height: size.height)])
      }
      .rendered(
        size: Size(width: size.width, height: size.height - top), store: store, options: options)
    }
  }
}
