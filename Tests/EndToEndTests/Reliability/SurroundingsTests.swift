import TestSupport
import Testing

/// The real program in poor surroundings, and under a flood of input.
struct SurroundingsTests {
  private func openStudio(after setup: String = ":") async throws -> PseudoTerminal {
    let terminal = try PseudoTerminal(
      ["sh", "-c", setup + #"; exec "$0""#, Checkout.product("tintproof")])
    try await terminal.waitForFrame()
    return terminal
  }

  private func expectItStillWorks(_ terminal: PseudoTerminal) async throws {
    terminal.send("t")
    try await terminal.wait(for: "Forest")
    terminal.send("q")
    #expect(try await terminal.waitForEnd() == .exit(0))
    #expect(terminal.isRestored)
  }

  @Test func aPipeThatClosesIsQuiet() async throws {
    // The picture is larger than a pipe holds, so the write is sure to fail.
    let (ending, output) = try await Shell().run(
      "tintproof render overview --size 400x200 --format ansi | head -c 1 >/dev/null")
    #expect(ending == .exit(0) && output.isEmpty, "\(output)")
  }

  @Test func followingALogEndsWithItsReader() async throws {
    let (ending, output) = try await Shell().run(
      "tintproof list --log log >/dev/null; tintproof logs -fn1 log | head -1")
    #expect(ending == .exit(0) && output.contains("finished"), "\(output)")
  }

  @Test(arguments: [
    "unset HOME", #"HOME="$HOME/missing""#, #"chmod 555 "$HOME""#,
    #"HOME="$HOME/file"; : >"$HOME""#, "TERM=unheard-of",
  ])
  func theStudioWorks(after setup: String) async throws {
    try await expectItStillWorks(openStudio(after: setup))
  }

  @Test func theCLocaleGetsOnlyASCII() async throws {
    let terminal = try await openStudio(after: "LANG=C")
    try await expectItStillWorks(terminal)
    #expect(terminal.output.utf8.allSatisfy { $0 < 0x80 })
  }

  @Test func aHeldKeyLosesNothingAfterIt() async throws {
    let terminal = try await openStudio()
    terminal.send(String(repeating: "\u{1b}[B", count: 60))
    try await expectItStillWorks(terminal)
  }

  @Test func aMegabytePastedIntoTheSearchIsOnlyText() async throws {
    let terminal = try await openStudio()
    terminal.send("/\u{1b}[200~" + String(repeating: "q", count: 1 << 20) + "\u{1b}[201~")
    try await terminal.wait(for: "matches")
    terminal.send("\u{1b}")
    try await terminal.wait(for: "Typography")
    try await expectItStillWorks(terminal)
  }
}
