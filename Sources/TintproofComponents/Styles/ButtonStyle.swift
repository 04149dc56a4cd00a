import TintproofViews

/// A look for buttons. The button keeps its focus, keys, clicks and name.
///
/// ```swift
/// struct QuietButtonStyle: ButtonStyle {
///   func makeBody(configuration: Configuration) -> some View {
///     configuration.label
///       .padding(.horizontal, .sm)
///       .background(configuration.isFocused ? .selection : .surface(.raised))
///   }
/// }
/// ```
///
/// A style may use `@State` and `@Environment`. Each button has its own copy of them.
@MainActor
public protocol ButtonStyle {
  /// The type of view that a button is drawn as.
  associatedtype Body: View

  /// The label and state of a button.
  typealias Configuration = ButtonStyleConfiguration

  /// The view for one button. It should show the focus, and keep its size when it has it.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The label and state of a button, as a ``ButtonStyle`` gets them.
@MainActor
public struct ButtonStyleConfiguration {
  let face: ButtonFace

  /// The visual emphasis that the button asks for.
  public var variant: Button.Variant { face.variant }
  /// The button's own size, or else the one that suits the density.
  public let size: Button.ControlSize
  /// Whether the button is as wide as its container.
  public var isFullWidth: Bool { face.isFullWidth }
  /// Whether the button has the focus.
  public var isFocused: Bool { face.isFocused }
  /// Whether the button takes input. If not, every ink is drawn as the disabled one.
  public let isEnabled: Bool
  /// Whether the button is busy, and ignores presses.
  public var isLoading: Bool { face.isLoading }

  /// The title or the custom label, with its icons. A spinner comes first while it is loading.
  public var label: some View {
    HStack {
      if isLoading { Spinner().inert() } else { face.icon }
      if let custom = face.customLabel {
        custom
      } else {
        Text(face.title).textStyle(.label).lineLimit(1)
      }
      face.trailingIcon
    }
  }

  /// The button as the theme draws it, for a style that adds to that look.
  public var defaultBody: some View { face }
}

/// The theme's look for buttons. Write it as `.buttonStyle(.automatic)`.
public struct DefaultButtonStyle: ButtonStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.defaultBody }
}

extension ButtonStyle where Self == DefaultButtonStyle {
  /// The theme's look, for buttons inside a view that has another style.
  public static var automatic: DefaultButtonStyle { DefaultButtonStyle() }
}

extension View {
  /// Sets the look of the buttons inside, including those of forms, menus and dialogs. Put it on
  /// the root view to restyle a whole app. ``ButtonStyle`` shows how to write a style.
  public func buttonStyle(_ style: some ButtonStyle) -> some View {
    styled(style) { $0.makeBody(configuration: $1) }
  }
}
