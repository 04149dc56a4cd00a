import Tintproof
import TintproofViews

/// One line of text, edited with readline's keys and the mouse.
///
/// ```swift
/// TextField("Work email", text: .constant(""), kind: .email, placeholder: "billing@acme.example")
///   .help("Invoices go here.")
///   .required()
/// ```
public struct TextField: Field {
  /// What a field is for.
  public struct Kind: Hashable, Sendable, CaseIterable, CustomStringConvertible {
    /// The name, such as `text`.
    public let description: String

    /// Any text.
    public static let text: Kind = Kind(description: "text")
    /// An email address. Spaces are ignored.
    public static let email: Kind = Kind(description: "email")
    /// Digits, a sign and a decimal separator.
    public static let number: Kind = Kind(description: "number")
    /// A secret. It shows as dots, and cannot be copied, logged or read by assistive tools.
    public static let secure: Kind = Kind(description: "secure")
    /// A query, with an icon. Esc clears it.
    public static let search: Kind = Kind(description: "search")

    /// Every kind. A later version may add more.
    public static let allCases: [Kind] = [.text, .email, .number, .secure, .search]

    func accepts(_ character: Character) -> Bool {
      switch self {
      case .email: !character.isWhitespace
      case .number: character.isNumber || "+-.,".contains(character)
      default: true
      }
    }
  }

  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private var input: TextInput

  /// Creates a field as wide as its container.
  public init(_ label: String, text: Binding<String>, kind: Kind = .text, placeholder: String = "")
  {
    input = TextInput(label: label, text: text, kind: kind, placeholder: placeholder)
  }

  /// Runs `action` when Enter is pressed in the field, instead of submitting its form.
  public func onSubmit(_ action: @escaping @MainActor () -> Void) -> TextField {
    with(\.input.onSubmit, action)
  }

  /// Selects the text whenever the field takes the focus, so that typing or pasting replaces it.
  public func selectsAllOnFocus(_ isOn: Bool = true) -> TextField {
    with(\.input.selectsAllOnFocus, isOn)
  }

  public var body: some View {
    FieldContainer(
      input.label.isEmpty ? input.placeholder : input.label, value: value, options: options
    ) { input.with(\.state, $0) }
  }

  private var value: FieldValue {
    FieldValue(
      text: input.text.wrappedValue, kind: input.kind == .secure ? .secret : .line, set: setAnswer,
      onSubmit: input.onSubmit)
  }

  private func setAnswer(_ answer: String) -> Phrase? {
    if let rejected = answer.first(where: { !input.kind.accepts($0) }) {
      return .rejectedCharacter.with("character", rejected)
    }
    input.text.wrappedValue = answer
    return nil
  }
}
