import TintproofViews

// The compiler reports that a declaration is unavailable only if the rest of the call type-checks.
// These types accept what SwiftUI code passes, so that it gets that far.

/// Stands for any of SwiftUI's views, with the initializers that they commonly have.
@_documentation(visibility: internal)
public struct _SwiftUIView: View {
  public init(_ title: String = "") {}
  public init(_ title: String, systemImage: String) {}
  public init(systemName: String) {}
  public init(_ title: String, text: Binding<String>) {}
  public init(text: Binding<String>) {}
  public init(_ title: String = "", value: Any?, total: Double = 1) {}
  public init(_ title: String = "", @ViewBuilder content: () -> some View) {}
  public init(selection: Any, @ViewBuilder content: () -> some View) {}
  public init(@ViewBuilder content: (Any) -> some View) {}
  public init(@ViewBuilder content: () -> some View, @ViewBuilder header: () -> some View) {}
  public init(@ViewBuilder sidebar: () -> some View, @ViewBuilder detail: () -> some View) {}

  public var body: some View { EmptyView() }
}

/// Stands for SwiftUI's common colours, fonts, animations, anchors and key results.
@_documentation(visibility: internal)
public enum _SwiftUIValue {
  case primary, secondary, tertiary, tint, accentColor
  case red, orange, yellow, green, blue, purple, pink, gray, white, black
  case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption
  case `default`, linear, easeIn, easeOut, easeInOut, spring, slide, opacity, scale
  case top, center, bottom
  case handled, ignored
}
