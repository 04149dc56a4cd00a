import Foundation
import TestSupport
import Testing

/// An inline app shares the shell's screen, so a mode that it left on would stay on there.
struct InlineRestorationTests {
  @Test(arguments: ["\r", "Q", "!", "\u{3}", "\u{1b}[99;5u"])
  func afterAQuitAnExitATrapOrCtrlC(key: String) async throws {
    let terminal = try await start(#"ulimit -c 0; exec "$0" inline mouse"#)
    terminal.send(key)
    _ = try await terminal.waitForEnd()
    expectRestored(terminal)
  }

  @Test(arguments: [SIGTERM, SIGHUP, SIGUSR1])
  func afterASignal(signal: Int32) async throws {
    let terminal = try await start(#"exec "$0" inline mouse"#)
    terminal.process.send(signal: signal)
    #expect(try await terminal.waitForEnd() == .signal(signal))
    expectRestored(terminal)
  }

  @Test func betweenCtrlZAndFg() async throws {
    let terminal = try await start(#"set -m; "$0" inline mouse; echo stopped; read line; fg"#)
    terminal.send("\u{1b}[122;5u")
    try await terminal.wait(for: "stopped")
    expectRestored(terminal)
    terminal.send("\n")
    try await terminal.wait(for: "at 0")
    #expect(terminal.hasModifiedKeysOn)
  }

  private func start(_ script: String) async throws -> PseudoTerminal {
    let terminal = try PseudoTerminal(script: script)
    // The terminal does not answer the query that follows a frame, unless it is told to.
    try await terminal.waitForFrame()
    try await terminal.wait(for: "\u{1b}[6n\u{1b}[c")
    terminal.send("\u{1b}[1;1R\u{1b}[?62c")
    #expect(terminal.hasModifiedKeysOn && terminal.output.contains("\u{1b}[?1000h"))
    return terminal
  }

  private func expectRestored(_ terminal: PseudoTerminal) {
    let output = terminal.output
    #expect(terminal.isCooked && !terminal.hasModifiedKeysOn)
    for mode in ["7h", "25h", "1000l", "1002l", "1006l", "2004l", "2026l", "2031l"] {
      let settings = output.components(separatedBy: "[?\(mode.dropLast())")
      #expect(settings.last?.first == mode.last, "\(mode)")
    }
    #expect(!output.contains(/\[(\?1049|\?47|[23]J)/))
  }
}
