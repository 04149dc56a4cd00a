import Foundation
import TestSupport
import Testing

struct EventLoopTests {
  @Test(arguments: [
    ("\u{1b}[1;5A", "key:ctrl+↑"), ("\u{1b}", "key:esc"), ("漢", "key:漢"),
    ("\u{1b}[<0;12;5M", "press:11,4"), ("\u{1b}[200~q\r\nq\u{1b}[201~", "paste:3"),
    ("a", "fired"), ("b", "ran"), ("\u{c}", "\u{1b}[H\u{1b}[J"),
  ])
  func inputTimersAndTasksLeadToAFrame(typed: String, shown: String) async throws {
    let terminal = try await PseudoTerminal.probe()
    terminal.send(typed)
    try await terminal.wait(for: shown)
  }

  @Test func waitingKeysShareOneFrame() async throws {
    let terminal = try await PseudoTerminal.probe()
    terminal.send(String(repeating: "n", count: 500))
    let update = try await terminal.wait(for: "step:500")
    #expect(update.components(separatedBy: "step:").count == 2)
  }

  @Test func aKeyThatWaitedBehindASlowHandlerSeesTheTimeAfterIt() async throws {
    let terminal = try await PseudoTerminal.probe()
    terminal.send("ss")
    try await terminal.wait(for: "counted:true")
  }

  @Test func aMegabyteOfPasteIsNeverTakenForKeys() async throws {
    let terminal = try await PseudoTerminal.probe()
    terminal.send("\u{1b}[200~" + String(repeating: "q", count: 1 << 20) + "\u{1b}[201~")
    try await terminal.wait(for: "paste:1048576")
  }

  @Test func keysTypedAheadAreKept() async throws {
    let terminal = try PseudoTerminal([probePath])
    terminal.send("nnn")
    try await terminal.wait(for: "step:3")
  }

  @Test func redrawsOnResizeDespiteStaleVariables() async throws {
    let terminal = try await PseudoTerminal.probe(environment: ["LINES": "5", "COLUMNS": "40"])
    #expect(terminal.output.contains("80x24/"))
    terminal.resize(columns: 1, rows: 1)
    try await terminal.waitForFrame()
    terminal.resize(columns: 0, rows: 0)
    try await terminal.wait(for: "40x5/")
    terminal.resize(columns: 60_000, rows: 30)
    try await terminal.wait(for: "1000x30/")
  }

  @Test func followsTheBackground() async throws {
    let terminal = try PseudoTerminal([probePath], background: .color("1e1e/1e1e/2e2e"))
    try await terminal.wait(for: "/dark/")
    terminal.background = .color("ffff/ffff/dddd")
    terminal.send("\u{1b}[?997;2n")
    try await terminal.wait(for: "/light/")
  }

  @Test func startsWithNoAnswerAndTakesALateOne() async throws {
    let terminal = try await PseudoTerminal.probe(
      environment: ["COLORFGBG": "15;0"], background: .silent)
    #expect(terminal.output.contains("/dark/"))
    terminal.send("\u{1b}]11;rgb:ff/ff/ff\u{7}\u{1b}[?62c")
    try await terminal.wait(for: "/light/")
    terminal.send("q")
    #expect(try await terminal.waitForEnd() == .exit(0))
    #expect(!terminal.output.contains("key:") && !terminal.output.contains("rgb:"))
  }

  @Test func readsTheTerminalWhenInputIsAPipe() async throws {
    let terminal = try PseudoTerminal(script: #"echo q | "$0""#)
    try await terminal.wait(for: "step:0")
    terminal.send("n")
    try await terminal.wait(for: "step:1")
  }

  @Test(.enabled(if: FileManager.default.fileExists(atPath: "/proc/self/task"), "needs /proc"))
  func sleepsWhenIdle() async throws {
    let terminal = try await PseudoTerminal.probe()
    terminal.send("a")
    try await terminal.wait(for: "fired")
    try await terminal.waitUntilAsleep()
  }
}
