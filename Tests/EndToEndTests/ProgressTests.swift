import TestSupport
import Testing

struct ProgressTests {
  @Test func aLargeFolderShowsABarAndKeepsItsOrder() async throws {
    let folder = try TemporaryFolder()
    for number in 1000..<1500 {
      try folder.write("t\(number).json", #"{ "spacing": { "lg": 3 } }"#)
    }
    let terminal = try PseudoTerminal([Checkout.product("tintproof"), "validate", folder.path])
    #expect(try await terminal.waitForEnd() == .exit(0))
    #expect(terminal.output.contains("━ 500 of 500"))
    let numbers = terminal.output.matches(of: /t(1\d\d\d)/).compactMap { Int($0.1) }
    #expect(numbers == Array(1000..<1500))
    withExtendedLifetime(folder) {}
  }
}
