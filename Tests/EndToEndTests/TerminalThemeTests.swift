import TestSupport
import Testing

/// The theme `terminal`, on a pseudo-terminal that answers as real ones do.
struct TerminalThemeTests {
  let ansi = (0..<16).map { $0 == 4 ? "88/aa/ff" : "99/99/99" }

  func open(_ background: PseudoTerminal.Background) throws -> PseudoTerminal {
    try PseudoTerminal([Checkout.product("tintproof"), "terminal"], background: background)
  }

  @Test func takesTheTerminalsColorsAndFollowsAChange() async throws {
    let terminal = try open(.scheme(background: "10/20/30", foreground: "ee/dd/cc", ansi: ansi))
    try await terminal.wait(for: "dark · 24-bit")
    try await terminal.wait(for: "q quit")
    #expect(
      terminal.output.contains("38;2;238;221;204") && terminal.output.contains("48;2;136;170;255"))

    terminal.background = .scheme(background: "ff/fa/f0", foreground: "21/22/23", ansi: ansi)
    terminal.send("\u{1b}[?997;2n")
    try await terminal.wait(for: "38;2;33;34;35")
    #expect(
      !terminal.output.contains("48;2;16;32;48") && !terminal.output.contains("48;2;255;250;240"))
  }

  @Test func withNoAnswerItUsesOnlyTheTerminalsOwnColors() async throws {
    let terminal = try open(.silent)
    try await terminal.wait(for: "16 colours")
    try await terminal.wait(for: "q quit")
    #expect(!terminal.output.contains("8;2;"))
  }
}
