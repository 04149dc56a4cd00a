import Foundation
import TestSupport
import Testing

struct HandOffTests {
  private func probe(_ command: String..., environment: [String: String] = [:]) async throws
    -> PseudoTerminal
  {
    let terminal = try PseudoTerminal(
      [probePath, "hand-off"] + command, columns: 200, environment: environment)
    try await terminal.waitForFrame()
    return terminal
  }

  @Test func theChildGetsANormalTerminalAndEveryKey() async throws {
    let terminal = try await probe("sh", "-c", #"echo started; read line; echo "<$line>"; exit 3"#)
    terminal.send("r")
    try await terminal.wait(for: "started")
    #expect(terminal.isRestored)
    terminal.send("q!q\n")
    try await terminal.wait(for: "<q!q>")
    try await terminal.wait(for: "result:3")
    #expect(!terminal.isCooked)
    #expect(!terminal.output.contains("caught"))
  }

  @Test(arguments: [("\u{3}", 130), ("\u{1c}", 131)])
  func aSignalFromTheKeyboardEndsOnlyTheChild(key: String, status: Int) async throws {
    let terminal = try await probe("sh", "-c", "ulimit -c 0; echo started; exec cat -n")
    terminal.send("r")
    try await terminal.wait(for: "started")
    // A signal could be lost while the shell is still making way for `cat`.
    terminal.send("line\n")
    try await terminal.wait(for: "1\tline")
    terminal.send(key)
    try await terminal.wait(for: "result:\(status)")
    terminal.send("\u{3}")
    #expect(try await terminal.waitForEnd() == .signal(SIGINT))
    #expect(terminal.isRestored)
  }

  @Test func controlZStopsBothUntilTheShellContinuesThem() async throws {
    let terminal = try PseudoTerminal(
      script: #"set -m; "$0" hand-off sh -c 'echo go$0; read a' 1; echo stopped; read b; fg"#)
    try await terminal.waitForFrame()
    terminal.send("r")
    try await terminal.wait(for: "go1")
    terminal.send("\u{1a}")
    try await terminal.wait(for: "stopped")
    #expect(terminal.isRestored)
    terminal.send("\n\n")
    try await terminal.wait(for: "result:0")
  }

  @Test func aChildThatLeavesRawModesBehindDoesNotPassThemToTheShell() async throws {
    let terminal = try await probe("stty", "raw", "-echo")
    terminal.send("r")
    try await terminal.wait(for: "result:0")
    terminal.send("q")
    _ = try await terminal.waitForEnd()
    #expect(terminal.isRestored)
  }

  @Test func aResizeMeanwhileIsNoticed() async throws {
    let terminal = try await probe("sh", "-c", "echo started; read line")
    terminal.send("r")
    try await terminal.wait(for: "started")
    terminal.resize(columns: 50, rows: 13)
    terminal.send("\n")
    // The page's background is painted on every row, with a line feed between rows.
    let frame = try await terminal.waitForFrame().components(separatedBy: "\u{1b}[J").last
    #expect(frame?.utf8.count { $0 == UInt8(ascii: "\n") } == 12)
  }

  @Test func tasksGoOnButTheirOutputAndTheirQuitWaitForTheChild() async throws {
    let folder = try TemporaryFolder()
    let script = #"until [ -e "$0" ]; do sleep 0.01; done; echo started; read a; echo finished"#
    let terminal = try await probe("sh", "-c", script, folder.path + "/busy")
    terminal.send("b")
    try await terminal.wait(for: "started")
    terminal.send("\n")
    try await terminal.wait(for: "finished")
    try await terminal.wait(for: "stray line")
    #expect(try await terminal.waitForEnd() == .exit(0))
    #expect(terminal.isRestored)
  }

  @Test func aSecondHandOffIsRefusedWhileTheFirstLasts() async throws {
    let terminal = try await probe("sh", "-c", "echo started")
    terminal.send("rr")
    try await terminal.wait(for: "result:0")
    #expect(terminal.output.components(separatedBy: "started").count == 2)
  }

  @Test func aClosureReadsLinesFromANormalTerminal() async throws {
    let terminal = try await probe()
    terminal.send("c")
    try await waitUntil("normal modes") { terminal.isRestored }
    terminal.send("typed\n")
    try await terminal.wait(for: "result:typed")
  }

  @Test(arguments: [
    ("r", [:], #""no-such-program": there is no such program; install it"#),
    ("e", ["EDITOR": "nope"], #""nope": there is no such program; set EDITOR"#),
    ("e", ["VISUAL": "nope -w", "EDITOR": "true"], "no such program; set VISUAL"),
    ("l", ["PAGER": "/dev/null"], "permission denied; set PAGER"),
    ("e", ["EDITOR": "false"], #"the editor "false" ended with status 1"#),
  ])
  func aFailureSaysWhatToDo(key: String, environment: [String: String], message: String)
    async throws
  {
    let terminal = try await probe("no-such-program", environment: environment)
    terminal.send(key)
    try await terminal.wait(for: message)
  }

  @Test(arguments: [
    (#"$(echo x) "a"; *"#, #"$(echo x) "a"; *"#), ("-rf", "./-rf"), ("+q", "./+q"),
  ])
  func aFileNameStaysText(name: String, argument: String) async throws {
    let terminal = try await probe(name, environment: ["EDITOR": "printf '<%s>' -w"])
    terminal.send("f")
    try await terminal.wait(for: "<-w><\(argument)>")
  }

  @Test(arguments: ["%s\\nmore", "%s\\nmore\\n", "\\357\\273\\277%s\\r\\nmore\\r\\n"])
  func editedTextComesBackAsItWasTyped(format: String) async throws {
    let folder = try TemporaryFolder()
    let editor = #"edit() { ls -l "$1"; printf '\#(format)' "$(cat "$1")" > "$1"; }; edit"#
    let terminal = try await probe(environment: ["EDITOR": editor, "TMPDIR": folder.path])
    terminal.send("e")
    try await terminal.wait(for: "-rw-------")
    try await terminal.wait(for: ".md")
    try await terminal.wait(for: #"result:"draft\nmore""#)
    #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path).isEmpty)
  }
}
