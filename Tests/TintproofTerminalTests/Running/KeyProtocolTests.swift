import TestSupport
import Testing

struct KeyProtocolTests {
  @Test(arguments: [
    ("", "legacy"), ("\u{1b}[>4;0m\u{1b}[?0u", "legacy"), ("\u{1b}[>4;1m", "modifyOtherKeys"),
    ("\u{1b}[?5u\u{1b}[>4;1m", "kitty"),
  ])
  func theRepliesSayWhichProtocolIsOn(replies: String, expected: String) async throws {
    let terminal = try await PseudoTerminal.probe()
    #expect(terminal.hasModifiedKeysOn)
    #expect(terminal.output.contains("\u{1b}[?4m\u{1b}[?u"))
    terminal.send(replies + "k")
    try await terminal.wait(for: "protocol:\(expected)")
    #expect(!terminal.output.contains("key:"))
  }

  @Test func theLinuxConsoleIsNotAsked() async throws {
    let terminal = try await PseudoTerminal.probe(environment: ["TERM": "linux"])
    terminal.send("q")
    #expect(try await terminal.waitForEnd() == .exit(0))
    #expect(!terminal.output.contains(/\[(>|<|\?4m|\?u)/))
  }

  @Test func onlyAModifiedKeyThatNoViewUsesFallsBack() async throws {
    let terminal = try await PseudoTerminal.probe()
    terminal.send("\u{1b}[13;2u")
    try await terminal.wait(for: "new-line")
    terminal.send("n")
    try await terminal.wait(for: "step:1")
    #expect(!terminal.output.contains("key:enter"))
    terminal.send("\u{1b}[13;5u")
    try await terminal.wait(for: "key:ctrl+enter")
    try await terminal.wait(for: "key:enter")
  }

  @Test func theShellGetsPlainKeysBetweenCtrlZAndFg() async throws {
    let terminal = try PseudoTerminal(script: #"set -m; "$0"; echo stopped; read line; fg"#)
    try await terminal.waitForFrame()
    terminal.send("\u{1b}[122;5u")
    try await terminal.wait(for: "stopped")
    #expect(terminal.isRestored)
    terminal.send("\n")
    try await terminal.wait(for: "step:0")
    #expect(terminal.hasModifiedKeysOn)
    terminal.send("q")
    #expect(try await terminal.waitForEnd() == .exit(0))
    #expect(terminal.isRestored)
  }

  @Test(.enabled(if: Checkout.canRun("tmux"), "tmux is not installed"))
  func tmuxPassesOnShiftEnter() async throws {
    let tmux = try await Tmux()
    try tmux.run("set", "-s", "extended-keys", "on")
    let client = try await tmux.attach(features: "extkeys")
    try tmux.start(probePath)
    try await tmux.wait(for: "step:0")
    client.send("\u{1b}[27;2;13~")
    try await tmux.wait(for: "new-line")
    client.send("\u{3}")
    try await waitUntil("the shell") { try tmux.isRestored() }
    try tmux.enter("echo reading$?; cat -v")
    try await tmux.wait(for: "reading130")
    client.send("\u{1b}[27;2;13~end")
    try await tmux.wait(for: "end")
    #expect(try !tmux.lines().joined().contains("13;2"))
  }
}
