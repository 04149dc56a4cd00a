import Testing
import Tintproof

struct NamedChoiceTests {
  @Test func isFoundAndPrintedByItsExactName() {
    #expect(ButtonShape(rawValue: "pill") == .pill && ButtonShape(rawValue: "Pill") == nil)
    #expect(ButtonShape.allCases.map { "\($0)" } == ["block", "pill", "bracket"])
  }
}
