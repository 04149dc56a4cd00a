import TintproofViews

extension View {
  /// Keeps the dialogs and command palettes of this view off the last `rows` rows of the window, so
  /// that a footer such as ``KeyHints`` shows under a tall one.
  ///
  /// ```swift
  /// VStack {
  ///   Text("Production").frame(height: .fill)
  ///   KeyHints()
  /// }
  /// .keyHelp()
  /// .reservingFooter()
  /// ```
  public func reservingFooter(rows: Int = 1) -> some View {
    transformEnvironment { $0.footerRows = min(max(rows, 0), Size.unbounded) }
  }
}

extension EnvironmentValues {
  var footerRows: Int {
    get { self[FooterRowsKey.self] }
    set { self[FooterRowsKey.self] = newValue }
  }
}

private enum FooterRowsKey: EnvironmentKey {
  static let defaultValue: Int = 0
}
