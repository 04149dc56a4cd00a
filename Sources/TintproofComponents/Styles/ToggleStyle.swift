import TintproofViews

/// A look for toggles and checkboxes. The control keeps its focus, keys, clicks, name and rules.
///
/// ```swift
/// struct SettingToggleStyle: ToggleStyle {
///   func makeBody(configuration: Configuration) -> some View {
///     HStack {
///       Text(configuration.isFocused ? "▸" : " ")
///       configuration.label
///       Spacer()
///       configuration.mark
///     }
///   }
/// }
/// ```
///
/// A style may use `@State` and `@Environment`. Each control has its own copy of them.
@MainActor
public protocol ToggleStyle {
  /// The type of view that a toggle is drawn as.
  associatedtype Body: View

  /// The label and state of a toggle or a checkbox.
  typealias Configuration = ToggleStyleConfiguration

  /// The view for one control. It should show the value and the focus, even without colour.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The label and state of a toggle or a checkbox, as a ``ToggleStyle`` gets them.
@MainActor
public struct ToggleStyleConfiguration {
  let face: FlagFace

  /// Whether the control is switched on or checked.
  public var isOn: Bool { face.mark.isOn }
  /// Whether the control is a ``Checkbox``, and not a ``Toggle``.
  public var isCheckbox: Bool { face.mark.isCheckbox }
  /// Whether the control has the focus.
  public var isFocused: Bool { face.isFocused }
  /// Whether the control takes input. If not, every ink is drawn as the disabled one.
  public let isEnabled: Bool
  /// Whether an error shows below the control.
  public let isInvalid: Bool

  /// The title, with an asterisk if the field is required.
  public var label: Text { Text(face.title).lineLimit(1) }

  /// The theme's switch or box, without the label.
  public var mark: some View { face.mark }

  /// The control as the theme draws it, for a style that adds to that look.
  public var defaultBody: some View { face }
}

/// The theme's look for toggles and checkboxes. Write it as `.toggleStyle(.automatic)`.
public struct DefaultToggleStyle: ToggleStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.defaultBody }
}

extension ToggleStyle where Self == DefaultToggleStyle {
  /// The theme's look, for controls inside a view that has another style.
  public static var automatic: DefaultToggleStyle { DefaultToggleStyle() }
}

extension View {
  /// Sets the look of the toggles and checkboxes inside. ``ToggleStyle`` shows how to write a
  /// style.
  public func toggleStyle(_ style: some ToggleStyle) -> some View {
    styled(style) { $0.makeBody(configuration: $1) }
  }
}
