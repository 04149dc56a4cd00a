import Foundation
import TestSupport
import Testing

struct WindowTests {
  private let titleOn: String = "\u{1b}[22;2t\u{1b}]2;a␇␛[2J\u{fffd}␊b\u{7}"
  private let titleOff: String = "\u{1b}[23;2t"
  private let focusOn: String = "\u{1b}[?1004h"
  private let focusOff: String = "\u{1b}[?1004l"

  @Test func anAppThatAsksForNeitherSendsNeither() async throws {
    let terminal = try await PseudoTerminal.probe("hand-off")
    terminal.send("q")
    _ = try await terminal.waitForEnd()
    for part in ["[?1004", "]2;", ";2t"] { #expect(!terminal.output.contains(part)) }
  }

  @Test func eachLastsAsLongAsItsView() async throws {
    let terminal = try await PseudoTerminal.probe("hand-off")
    for (key, sequence) in [("t", titleOn), ("w", focusOn), ("t", titleOff), ("w", focusOff)] {
      terminal.send(key)
      try await terminal.wait(for: sequence)
    }
    terminal.send("q")
    _ = try await terminal.waitForEnd()
    #expect(terminal.output.components(separatedBy: titleOff).count == 2)
  }

  @Test func focusReachesOnlyTheViewThatAsks() async throws {
    let terminal = try await PseudoTerminal.probe("hand-off")
    terminal.send("w")
    try await terminal.wait(for: focusOn)
    terminal.send("\u{1b}[O")
    try await terminal.wait(for: "lost")
    terminal.send("\u{1b}[I")
    try await terminal.wait(for: "GAINED")
    #expect(!terminal.output.contains("caught"))
  }

  @Test(arguments: ["q", "\u{3}", "!", nil])
  func bothEndWithTheProgram(key: String?) async throws {
    let terminal = try PseudoTerminal(script: #"ulimit -c 0; exec "$0" hand-off"#)
    try await terminal.waitForFrame()
    terminal.send("tw")
    try await terminal.wait(for: focusOn)
    if let key { terminal.send(key) } else { terminal.process.send(signal: SIGTERM) }
    try await terminal.wait(for: focusOff)
    try await terminal.wait(for: titleOff)
  }

  @Test(arguments: ["\u{1a}", "r"])
  func bothPauseWhileAnotherProgramHasTheTerminal(key: String) async throws {
    let terminal = try PseudoTerminal(script: #"set -m; "$0" hand-off true; fg"#)
    try await terminal.waitForFrame()
    terminal.send("tw")
    try await terminal.wait(for: focusOn)
    terminal.send(key)
    for sequence in [focusOff, titleOff, titleOn, focusOn] {
      try await terminal.wait(for: sequence)
    }
  }
}
