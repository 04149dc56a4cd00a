import Foundation
import TestSupport
import Testing

/// The ways in which the studio can end while it has unsaved work.
struct UnsavedWorkTests {
  let home: TemporaryFolder

  init() throws {
    home = try TemporaryFolder()
  }

  private func start(state: String? = nil) throws -> PseudoTerminal {
    try PseudoTerminal(
      [Checkout.product("tintproof")], environment: ["XDG_STATE_HOME": state ?? ""], home: home)
  }

  private func startWithUnsavedWork(state: String? = nil) async throws -> PseudoTerminal {
    let terminal = try start(state: state)
    try await terminal.wait(for: "q quit")
    terminal.send("n#0f766e\r\u{c}")
    try await terminal.wait(for: "unsaved")
    return terminal
  }

  @Test(arguments: ["", "?"])
  func withRecoveryOffCtrlCAsksFirst(openingDialog keys: String) async throws {
    let terminal = try await startWithUnsavedWork(state: "/dev/full")
    try await terminal.wait(for: "Recovery is off")
    terminal.send(keys + "\u{3}\u{c}")
    try await terminal.wait(for: "quitting now loses")
    terminal.send("\r\u{15}\(home.path)/kept.json\r")
    #expect(try await terminal.waitForEnd() == .exit(0))
    #expect(try home.read("kept.json").contains("#0f766e"))
  }

  @Test func aSecondCtrlCQuitsAndSaysWhatWasLost() async throws {
    let terminal = try await startWithUnsavedWork(state: "/dev/full")
    terminal.send("\u{3}\u{3}")
    #expect(try await terminal.waitForEnd() == .signal(SIGINT))
    #expect(terminal.output.contains("your unsaved work was not kept: cannot write /dev/full"))
  }

  @Test func withRecoveryOnCtrlCSaysWhereTheWorkIs() async throws {
    let terminal = try await startWithUnsavedWork()
    terminal.send("\u{3}")
    #expect(try await terminal.waitForEnd() == .signal(SIGINT))
    let path = try #require(terminal.output.firstMatch(of: /unsaved work is in (\S+);/)).1
    #expect(try String(contentsOfFile: String(path), encoding: .utf8).contains("#0f766e"))
    #expect(terminal.isRestored)
  }

  @Test(arguments: [SIGTERM, SIGHUP])
  func anEditThatWasShownSurvivesASignal(number: Int32) async throws {
    let first = try await startWithUnsavedWork()
    first.process.send(signal: number)
    _ = try await first.waitForEnd()
    try await start().wait(for: "Unsaved work")
  }

  @Test func restoringOnAFullDiskKeepsTheOnlyCopy() async throws {
    let first = try await startWithUnsavedWork()
    first.send("\u{3}")
    _ = try await first.waitForEnd()
    let second = try PseudoTerminal(
      ["sh", "-c", #"ulimit -f 0; exec "$0""#, Checkout.product("tintproof")], home: home)
    try await second.wait(for: "Unsaved work")
    second.send("\r\u{c}")
    try await second.wait(for: "Recovery is off")
    second.process.send(signal: SIGKILL)
    _ = try await second.waitForEnd()
    try await start().wait(for: "Unsaved work")
  }
}
