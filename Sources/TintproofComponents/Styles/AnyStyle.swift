import TintproofViews

/// A style of any type, for the kind of control that `Configuration` describes.
@MainActor
struct AnyStyle<Configuration> {
  private let makeBody: @MainActor (Configuration) -> AnyView

  init<Style>(_ style: Style, body: @escaping @MainActor (Style, Configuration) -> some View) {
    makeBody = { configuration in
      AnyView(
        StyleBody(_style: style) { AnyView(body($0, configuration)) }
          // Otherwise a style that contains its own kind of control would be applied without end.
          .transformEnvironment { $0[styleFor: Configuration.self] = nil })
    }
  }

  /// The view that the style makes of one control.
  func body(for configuration: Configuration) -> AnyView { makeBody(configuration) }
}

/// Gives a style a place in the view tree, so that each control has its own copy of the style's
/// `@State` and `@Environment`.
private struct StyleBody<Style>: View {
  // The engine looks for state inside a property only if its name starts with an underscore.
  // swift-format-ignore: NoLeadingUnderscores
  let _style: Style
  let make: @MainActor (Style) -> AnyView

  var body: some View { make(_style) }
}

extension EnvironmentValues {
  private enum StyleKey<Configuration>: EnvironmentKey {
    static var defaultValue: AnyStyle<Configuration>? { nil }
  }

  /// The app's style for one kind of control, or `nil` for the theme's look.
  subscript<Configuration>(styleFor _: Configuration.Type) -> AnyStyle<Configuration>? {
    get { self[StyleKey<Configuration>.self] }
    set { self[StyleKey<Configuration>.self] = newValue }
  }
}

extension View {
  /// Sets the style of the controls inside that `Configuration` describes.
  func styled<Style, Configuration>(
    _ style: Style, body: @escaping @MainActor (Style, Configuration) -> some View
  ) -> some View {
    let erased = AnyStyle(style, body: body)
    return transformEnvironment { $0[styleFor: Configuration.self] = erased }
  }
}

extension ViewContext {
  /// The body that the app's style gives this control, or `nil` if there is no such style.
  func styledBody<Configuration>(for configuration: @autoclosure () -> Configuration) -> Subview? {
    guard let style = environment[styleFor: Configuration.self] else { return nil }
    return subview(style.body(for: configuration()), id: ObjectIdentifier(Configuration.self))
  }
}
