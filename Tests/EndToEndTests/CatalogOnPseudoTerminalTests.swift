import Foundation
import TestSupport
import Testing

/// The real program, seen as bytes.
struct CatalogOnPseudoTerminalTests {
  private func open(environment: [String: String] = [:]) async throws -> PseudoTerminal {
    let terminal = try PseudoTerminal(
      [Checkout.product("tintproof")], columns: 100, rows: 30, environment: environment)
    try await terminal.waitForFrame()
    return terminal
  }

  @Test func startsSwitchesThemeAndQuits() async throws {
    let terminal = try await open()
    #expect(terminal.output.contains("Standard"))
    terminal.send("t")
    try await terminal.wait(for: "Forest")
    terminal.send("q")
    #expect(try await terminal.waitForEnd() == .exit(0))
    #expect(terminal.isRestored)
  }

  @Test func controlCInterrupts() async throws {
    let terminal = try await open()
    terminal.send("\u{3}")
    #expect(try await terminal.waitForEnd() == .signal(SIGINT))
    #expect(terminal.isRestored)
  }

  @Test func terminationRestores() async throws {
    let terminal = try await open()
    terminal.process.send(signal: SIGTERM)
    #expect(try await terminal.waitForEnd() == .signal(SIGTERM))
    #expect(terminal.isRestored)
  }

  @Test func redrawsOnResizeWithNoKey() async throws {
    let terminal = try await open()
    terminal.resize(columns: 140, rows: 45)
    try await terminal.wait(for: "\u{1b}[H\u{1b}[J")
    let frame = try await terminal.waitForFrame()
    #expect(frame.contains("quit"))
    // Every row is painted, with a line feed between rows.
    #expect(frame.utf8.count { $0 == UInt8(ascii: "\n") } == 44)
  }

  @Test func followsADarkTerminal() async throws {
    try await PseudoTerminal(
      [Checkout.product("tintproof")], columns: 120, background: .color("0000/0000/0000")
    ).wait(for: "· dark")
  }

  @Test(arguments: [
    ("NO_COLOR", "", ["2"]), ("NO_COLOR", "1", []), ("COLORTERM", "", ["5"]),
    ("TINTPROOF_DEPTH", "16", []), ("TERM", "xterm-unheard-of", ["2"]),
  ])
  func drawsAtTheDetectedDepth(variable: String, value: String, forms: [String]) async throws {
    let output = try await open(environment: [variable: value]).output
    #expect(Set(output.matches(of: /\[[34]8;(\d);/).map { String($0.1) }) == Set(forms))
  }

  @Test(arguments: [(#"TERM=dumb "$0""#, "TERM"), (#""$0" >/dev/null"#, "terminal")])
  func explainsAnUnusableTerminal(script: String, message: String) async throws {
    let terminal = try PseudoTerminal(["sh", "-c", script, Checkout.product("tintproof")])
    #expect(try await terminal.waitForEnd() == .exit(2))
    #expect(terminal.output.contains(message))
  }
}
