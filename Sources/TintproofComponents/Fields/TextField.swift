import Tintproof
import TintproofViews

/// One line of text, edited with readline's keys and the mouse.
///
/// ```swift
/// TextField("Work email", text: .constant(""), kind: .email, placeholder: "billing@acme.example")
///   .help("Invoices go here.")
///   .required()
/// ```
public struct TextField: View {
  /// What a field is for.
  public enum Kind: String, CaseIterable, Sendable {
    /// Any text.
    case text
    /// An address. Spaces are not taken.
    case email
    /// Digits, a sign and a decimal separator.
    case number
    /// A secret. It shows as dots, and can be neither copied nor read by assistive tools.
    case secure
    /// A query, with an icon. Esc clears it.
    case search

    func accepts(_ character: Character) -> Bool {
      switch self {
      case .email: !character.isWhitespace
      case .number: character.isNumber || "+-.,".contains(character)
      case .text, .secure, .search: true
      }
    }
  }

  private var input: TextInput
  private var help: String?

  /// Creates a field as wide as its container.
  public init(_ label: String, text: Binding<String>, kind: Kind = .text, placeholder: String = "")
  {
    input = TextInput(label: label, text: text, kind: kind, placeholder: placeholder)
  }

  /// Adds a line of guidance below the field.
  public func help(_ text: String?) -> TextField { with(\.help, text) }

  /// Marks the field as wrong, and says why in place of the help.
  public func error(_ message: String?) -> TextField { with(\.input.error, message) }

  /// Marks the field as one that must be filled in.
  public func required(_ isOn: Bool = true) -> TextField { with(\.input.isRequired, isOn) }

  /// Runs `action` when Enter is pressed in the field.
  public func onSubmit(_ action: @escaping @MainActor () -> Void) -> TextField {
    with(\.input.onSubmit, action)
  }

  public var body: some View {
    VStack {
      input
      FieldNote(help: help, error: input.error)
    }
  }
}
