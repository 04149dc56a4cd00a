import Tintproof

extension View {
  /// Draws the view once, with no terminal. The appearance `system` counts as light.
  public func rendered(
    size: Size, store: ThemeStore = ThemeStore(), options: ViewOptions = ViewOptions()
  ) -> Frame {
    let screen = Screen(self, size: size, store: store, options: options)
    defer { screen.close() }
    return screen.frame()
  }

  /// The rows that the view's content needs when it is `width` columns wide.
  public func fittingHeight(
    width: Int, store: ThemeStore = ThemeStore(), options: ViewOptions = ViewOptions()
  ) -> Int {
    Screen(self, size: Size(width: width, height: Size.unbounded), store: store, options: options)
      .contentSize().height
  }
}
