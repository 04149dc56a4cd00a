import Tintproof
import TintproofViews

extension View {
  /// Shows a small panel below the view, or above it where there is no room, while `isPresented`
  /// is true. Esc or a click outside closes it, and the focus goes back to where it was.
  ///
  /// ```swift
  /// Text("p95").popover(isPresented: .constant(true)) { Text("19 in 20 requests are faster.") }
  /// ```
  public func popover(isPresented: Binding<Bool>, @ViewBuilder content: @escaping () -> some View)
    -> some View
  {
    Presentation(base: self, isPresented: isPresented, style: .popup(fillsAnchor: false)) {
      PopoverPanel(content: content())
    }
  }

  /// Draws the menus, popups and dialogs inside as if they were open, each below its view, and
  /// blocks all input to them. This is for showing that state in a catalog or a snapshot.
  public func popupPreview() -> some View {
    transformEnvironment { $0.previewsPopups = true }.inert()
  }
}

private struct PopoverPanel<Content: View>: View {
  let content: Content

  @Environment(\.metrics.panelPadding) private var padding: Int

  var body: some View { Panel(content: content.padding(Insets(columns: padding, rows: 0))) }
}

extension EnvironmentValues {
  var previewsPopups: Bool {
    get { self[PreviewsPopupsKey.self] }
    set { self[PreviewsPopupsKey.self] = newValue }
  }
}

private enum PreviewsPopupsKey: EnvironmentKey {
  static let defaultValue: Bool = false
}
