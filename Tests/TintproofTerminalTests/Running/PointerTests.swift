import Foundation
import TestSupport
import Testing

struct PointerTests {
  private let motionOn: String = "\u{1b}[?1003h"

  @Test func anAppWithNoHoverNeverAsksForMotion() async throws {
    let terminal = try await PseudoTerminal.probe()
    terminal.send("q")
    _ = try await terminal.waitForEnd()
    #expect(!terminal.output.contains(motionOn))
  }

  @Test func motionIsReportedOnlyWhileAViewWantsIt() async throws {
    let terminal = try PseudoTerminal([probePath, "pointer"])
    try await terminal.wait(for: motionOn)
    terminal.send("w")
    // Buttons and drags are asked for again, since turning one mouse mode off ends them all.
    try await terminal.wait(for: "\u{1b}[?1003l\u{1b}[?1000h\u{1b}[?1002h")
    terminal.send("w")
    try await terminal.wait(for: motionOn)
  }

  @Test func reportsReachTheViewsThatAskForThem() async throws {
    let terminal = try PseudoTerminal([probePath, "pointer"])
    try await terminal.wait(for: motionOn)
    let steps = [
      (["35;2;1M"], "ENTERED"), (["35;2;2M"], "left"), (["2;2;2M", "2;2;2m"], "RIGHT"),
      (["0;2;2M", "0;2;2m", "0;2;2M", "0;2;2m"], "double"), (["66;2;2M"], "<<"),
      (["67;2;2M"], ">>"),
    ]
    for (reports, note) in steps {
      terminal.send(reports.map { "\u{1b}[<" + $0 }.joined())
      try await terminal.wait(for: note)
    }
  }

  /// The probe's text changes whenever it is built, so any frame would write something.
  @Test func motionThatChangesNothingDrawsNoFrame() async throws {
    let terminal = try PseudoTerminal([probePath, "pointer"])
    try await terminal.wait(for: motionOn)
    terminal.send("\u{1b}[<35;1;1M")
    try await terminal.wait(for: "ENTERED")
    try await Task.sleep(for: .milliseconds(30))
    let before = terminal.output
    for column in 2...5 {
      terminal.send("\u{1b}[<35;\(column);1M")
      try await Task.sleep(for: .milliseconds(15))
    }
    #expect(terminal.output == before)
  }

  @Test(arguments: ["\u{3}", "!", nil])
  func motionEndsWithTheProgram(key: String?) async throws {
    let terminal = try PseudoTerminal(script: #"ulimit -c 0; exec "$0" pointer"#)
    try await terminal.wait(for: motionOn)
    if let key { terminal.send(key) } else { terminal.process.send(signal: SIGTERM) }
    _ = try await terminal.waitForEnd()
    #expect(terminal.isRestored)
  }

  @Test func motionPausesWhileTheProgramIsSuspended() async throws {
    let terminal = try PseudoTerminal(script: #"set -m; "$0" pointer; echo stopped; read line; fg"#)
    try await terminal.wait(for: motionOn)
    terminal.send("\u{1a}")
    try await terminal.wait(for: "stopped")
    #expect(terminal.isRestored)
    terminal.send("\n")
    try await terminal.wait(for: motionOn)
  }
}
