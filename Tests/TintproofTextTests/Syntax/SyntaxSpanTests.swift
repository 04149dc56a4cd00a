import Testing
import TintproofText

struct SyntaxSpanTests {
  @Test func kindsAreDistinct() {
    let kinds: Set<SyntaxSpan.Kind> = [
      .keyword, .string, .number, .comment, .function, .type, .property, .operator,
    ]
    #expect(kinds.count == 8)
  }
}
