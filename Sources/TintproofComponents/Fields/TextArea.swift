import Tintproof
import TintproofViews

/// Several lines of text, which wrap and scroll. Enter starts a new line, and Tab moves on.
///
/// ```swift
/// TextArea("Release notes", text: .constant(""), placeholder: "What changed?", rows: 6)
///   .validation(.length(max: 500))
/// ```
public struct TextArea: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private let input: TextAreaInput

  /// Creates an area as wide as its container, with room for `rows` rows of text.
  public init(_ label: String, text: Binding<String>, placeholder: String = "", rows: Int = 4) {
    input = TextAreaInput(
      label: label, text: text, placeholder: placeholder, rows: min(max(rows, 1), Size.unbounded))
  }

  public var body: some View {
    FieldContainer(input.name, value: .lines(input.text), options: options) {
      input.with(\.state, $0)
    }
  }
}

extension Control.Role {
  /// Takes several lines of typed text.
  public static let textArea: Control.Role = Control.Role("text area", takesText: true)
}
