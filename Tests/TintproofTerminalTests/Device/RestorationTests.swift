import Foundation
import TestSupport
import Testing

struct RestorationTests {
  @Test(arguments: [
    ("q", ChildProcess.Ending.exit(0)), ("x", .exit(3)), ("\u{3}", .signal(SIGINT)),
    // Ctrl-C in the kitty protocol, also with Num Lock and in a Russian layout, and from xterm.
    ("\u{1b}[99;133u", .signal(SIGINT)), ("\u{1b}[1089::99;5u", .signal(SIGINT)),
    ("\u{1b}[27;5;99~", .signal(SIGINT)),
  ])
  func afterAKey(key: String, expected: ChildProcess.Ending) async throws {
    let terminal = try await PseudoTerminal.probe()
    #expect(!terminal.isRestored)
    terminal.send("p" + key)
    #expect(try await terminal.waitForEnd() == expected)
    #expect(terminal.isRestored)
    // What the program printed comes after the screen is given back.
    #expect(terminal.output.hasSuffix("[?2026lstray line\r\n"))
  }

  @Test func aConsoleGetsWhatIsPrintedAndATrapIsStillShownAfterwards() async throws {
    let terminal = try PseudoTerminal(script: #"ulimit -c 0; exec "$0""#)
    try await terminal.waitForFrame()
    terminal.send("LpEn")
    try await terminal.wait(for: "step:1")
    #expect(!terminal.output.contains("stray"))
    terminal.send("L")
    try await waitUntil("the console") { terminal.output.contains("line|stray") }
    terminal.send("!")
    _ = try await terminal.waitForEnd()
    let afterwards = try #require(terminal.output.components(separatedBy: "[?1049l").last)
    #expect(afterwards.contains("stray line\r\nstray error") && afterwards.contains("trapped"))
  }

  @Test(arguments: [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGUSR1, SIGALRM, SIGXCPU, SIGPIPE])
  func afterASignalToAProgramThatIsStuck(signal: Int32) async throws {
    let folder = try TemporaryFolder()
    let terminal = try PseudoTerminal(script: #"ulimit -c 0; exec "$0" \#(folder.path)/stuck"#)
    try await terminal.waitForFrame()
    terminal.send("h")
    try await waitUntil("the probe to hang") { (try? folder.read("stuck")) != nil }
    terminal.process.send(signal: signal)
    #expect(try await terminal.waitForEnd() == .signal(signal))
    #expect(terminal.isRestored)
  }

  @Test(arguments: [SIGQUIT, SIGABRT, SIGSEGV])
  func afterASignalThatSwiftsCrashReporterTakes(signal: Int32) async throws {
    let terminal = try PseudoTerminal(
      script: #"ulimit -c 0; exec "$0""#,
      environment: ["SWIFT_BACKTRACE": "enable=yes,interactive=no,symbolicate=off"])
    try await terminal.waitForFrame()
    terminal.process.send(signal: signal)
    #expect(try await terminal.waitForEnd() == .signal(signal))
    #expect(terminal.isRestored)
  }

  @Test(arguments: [("!", "the probe trapped"), ("o", "")])
  func afterACrash(key: String, message: String) async throws {
    let terminal = try PseudoTerminal(script: #"ulimit -c 0; exec "$0""#)
    try await terminal.waitForFrame()
    terminal.send(key)
    let crashes = [SIGILL, SIGTRAP, SIGSEGV].map(ChildProcess.Ending.signal)
    #expect(crashes.contains(try #require(try await terminal.waitForEnd())))
    #expect(terminal.isRestored)
    let afterwards = try #require(terminal.output.components(separatedBy: "[?1049l").last)
    #expect(message.isEmpty || afterwards.contains(message))
  }

  @Test(arguments: [("", ChildProcess.Ending.signal(SIGHUP)), ("trap '' HUP;", .exit(2))])
  func aClosedTerminalEndsTheProgram(prelude: String, expected: ChildProcess.Ending) async throws {
    let terminal = try PseudoTerminal(script: prelude + #"exec "$0""#)
    try await terminal.waitForFrame()
    terminal.hangUp()
    let ending = try await terminal.waitForEnd()
    // The read that fails can come before the signal does.
    #expect(ending == expected || ending == .exit(2))
  }

  @Test func aSignalThatTheAppTakesWhileRunningStaysItsOwn() async throws {
    let terminal = try await PseudoTerminal.probe("twice")
    terminal.send("uq")
    try await terminal.wait(for: "[?1049l")
    try await terminal.wait(for: "frames:1")
    terminal.process.send(signal: SIGUSR1)
    terminal.send("q")
    #expect(try await terminal.waitForEnd() == .exit(0))
  }

  @Test func theTerminalCanBeTakenAgain() async throws {
    let terminal = try await PseudoTerminal.probe("twice")
    terminal.send("q")
    try await terminal.wait(for: "[?1049l")
    try await terminal.wait(for: "frames:1")
    terminal.send("q")
    #expect(try await terminal.waitForEnd() == .exit(0))
    #expect(terminal.isRestored)
  }

  @Test(arguments: [
    (#"TERM=dumb "$0""#, #"TERM is "dumb""#), (#"TERM=vt52 "$0""#, "TERM=xterm-256color"),
    (#"unset TERM; "$0""#, "TERM is not set"), (#""$0" >/dev/null"#, "not a terminal"),
  ])
  func anUnusableTerminalIsExplainedAndLeftAlone(script: String, message: String) async throws {
    let terminal = try PseudoTerminal(script: script)
    #expect(try await terminal.waitForEnd() == .exit(2))
    #expect(terminal.output.contains(message))
    #expect(terminal.isCooked && !terminal.output.contains("\u{1b}"))
  }

  @Test(.enabled(if: Checkout.canRun("tmux"), "tmux is not installed"))
  func aJobInTheBackgroundLeavesTheShellAlone() async throws {
    let tmux = try await Tmux()
    try tmux.start(probePath)
    try await tmux.wait(for: "step:0")
    try tmux.press("C-z")
    try await tmux.wait(for: "Stopped")
    try tmux.enter("bg")
    try await tmux.wait(until: "the job to stop for the terminal") { lines in
      try tmux.enter("jobs")
      return lines.contains { $0.contains("tty output") }
    }
    #expect(try tmux.isRestored())
    try tmux.resize(columns: 60, rows: 20)
    try tmux.enter("fg")
    try await tmux.wait(for: "60x20/")
    try tmux.type("n")
    try await tmux.wait(for: "step:1")
  }
}
