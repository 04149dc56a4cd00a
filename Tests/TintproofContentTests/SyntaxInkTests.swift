import Testing
import TintproofUI

struct SyntaxInkTests {
  @Test func eachKindHasTheRoleOfItsName() {
    let kinds: [SyntaxSpan.Kind] = [
      .keyword, .string, .number, .comment, .function, .type, .property, .operator,
    ]
    let names = [
      "Keyword", "String", "Number", "Comment", "Function", "Type", "Property", "Operator",
    ]
    #expect(kinds.map { "\($0.ink.role)" } == names.map { "syntax" + $0 })
  }
}
