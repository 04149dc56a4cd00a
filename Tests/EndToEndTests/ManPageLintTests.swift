import TestSupport
import Testing

@Suite(.enabled(if: Checkout.canRun("mandoc")))
struct ManPageLintTests {
  @Test func mandocFindsNoFault() async throws {
    let (ending, output) = try await Shell().run("tintproof man | mandoc -T lint")
    #expect(output == "")
    #expect(ending == .exit(0))
  }

  @Test func anExampleCanBePastedFromThePage() async throws {
    let (_, output) = try await Shell().run(#"tintproof man | mandoc -T utf8 | sed 's/.\x08//g'"#)
    #expect(output.contains("tintproof new acme --brand '#D9480F' -o acme.json"))
  }
}
