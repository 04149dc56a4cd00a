import Tintproof
import TintproofViews

/// A look for the label and frame of text fields, pickers and every other field that has a box.
/// The field draws its own value, and keeps its focus, keys, clicks, name and rules.
///
/// ```swift
/// struct InlineFieldStyle: FieldBoxStyle {
///   func makeBody(configuration: Configuration) -> some View {
///     HStack {
///       configuration.label.bold(configuration.isFocused).frame(width: 12)
///       configuration.content.padding(.horizontal, .sm).background(.raised)
///     }
///   }
/// }
/// ```
///
/// A style may use `@State` and `@Environment`. Each field has its own copy of them. The views of
/// a field's style take no input: it all goes to the field.
@MainActor
public protocol FieldBoxStyle {
  /// The type of view that is drawn around a value.
  associatedtype Body: View

  /// The label, value and state of a field.
  typealias Configuration = FieldBoxStyleConfiguration

  /// The view for one field. It must contain the configuration's `content` or `defaultBody`.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The label, value and state of a field, as a ``FieldBoxStyle`` gets them.
@MainActor
public struct FieldBoxStyleConfiguration {
  let face: FieldFace

  /// Whether the field has the focus, or its list is open.
  public var isFocused: Bool { face.frame.isFocused }
  /// Whether the field takes input. If not, every ink is drawn as the disabled one.
  public var isEnabled: Bool { face.frame.environment.isEnabled }
  /// Whether an error shows below the field.
  public var isInvalid: Bool { face.frame.isInvalid }
  /// Whether the field has a label. A search field often has only a placeholder.
  public var hasLabel: Bool { !face.frame.label.isEmpty }

  /// The label, with an asterisk if the field is required.
  public var label: Text { Text(face.frame.label).textStyle(.label).lineLimit(1) }

  /// The place of the value. It takes the room that is left, and the ground that is behind it.
  public var content: some View { face.content }

  /// The field as the theme draws it, for a style that adds to that look.
  public var defaultBody: some View { face }
}

/// The theme's look for fields. Write it as `.fieldStyle(.automatic)`.
public struct DefaultFieldBoxStyle: FieldBoxStyle {
  /// The look to draw in place of the theme's choice.
  fileprivate var choice: FieldStyle?

  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.face.with { $0.frame.choice = choice }
  }
}

extension FieldBoxStyle where Self == DefaultFieldBoxStyle {
  /// The theme's look, for fields inside a view that has another style.
  public static var automatic: DefaultFieldBoxStyle { DefaultFieldBoxStyle() }
}

extension View {
  /// Sets the look of the fields inside. Put it on a form to restyle all of its fields.
  /// ``FieldBoxStyle`` shows how to write a style.
  public func fieldStyle(_ style: some FieldBoxStyle) -> some View {
    styled(style) { $0.makeBody(configuration: $1) }
  }

  /// Draws the fields inside in one of the built-in looks, in place of the one that the theme sets.
  public func fieldStyle(_ choice: FieldStyle) -> some View {
    var style = DefaultFieldBoxStyle()
    style.choice = choice
    return fieldStyle(style)
  }
}
