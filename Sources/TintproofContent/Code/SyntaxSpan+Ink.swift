import Tintproof
import TintproofText

extension SyntaxSpan.Kind {
  /// The ink that this kind of code is drawn in. Use it to draw highlighted code in your own view.
  public var ink: Ink {
    switch self {
    case .keyword: .syntaxKeyword
    case .string: .syntaxString
    case .number: .syntaxNumber
    case .comment: .syntaxComment
    case .function: .syntaxFunction
    case .type: .syntaxType
    case .property: .syntaxProperty
    default: .syntaxOperator
    }
  }
}
