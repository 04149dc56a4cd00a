import Foundation
import TestSupport
import Testing

/// The bytes of an inline run, and the keys that it reads.
struct InlineOutputTests {
  @Test func takesNeitherTheScreenNorTheMouse() async throws {
    let terminal = try await PseudoTerminal.probe("inline")
    terminal.send("tps0\r")
    #expect(try await terminal.waitForEnd() == .exit(0))
    #expect(!terminal.output.contains(/\[(\?1049|\?47|\?1000|[23]J|[0-9;]*H)/))
    #expect(terminal.isCooked && !terminal.hasModifiedKeysOn)
  }

  @Test func aSecondAppIsRefusedAndTheFirstGoesOn() async throws {
    let terminal = try await PseudoTerminal.probe("inline")
    terminal.send("@")
    try await terminal.wait(for: "refused: the terminal is in use")
    terminal.send("\r")
    #expect(try await terminal.waitForEnd() == .exit(0))
    #expect(terminal.isCooked)
  }

  @Test func anUpdateSendsOnlyTheCellsThatChanged() async throws {
    let terminal = try await PseudoTerminal.probe("inline")
    terminal.send("n")
    let update = try await terminal.waitForFrame()
    #expect(update.hasPrefix("\u{1b}[?2026h"))
    #expect(
      update.replacing(
        /\u{1b}\[[?0-9;]*[A-Za-z]|[\r\n]/.matchingSemantics(.unicodeScalar), with: "") == "1")
  }

  @Test func framesThatChangeNothingSendNothing() async throws {
    let terminal = try await PseudoTerminal.probe("inline")
    terminal.send("S")
    try await terminal.waitForFrame()
    #expect(try await terminal.waitForFrame().contains("still"))
  }

  @Test(.enabled(if: FileManager.default.fileExists(atPath: "/proc/self/task"), "needs /proc"))
  func sleepsWhenIdle() async throws {
    let terminal = try await PseudoTerminal.probe("inline")
    terminal.send("b")
    try await terminal.wait(for: "from a thread")
    try await terminal.waitUntilAsleep()
  }

  @Test func theFirstFrameComesBeforeTmuxIsAsked() async throws {
    let folder = try TemporaryFolder()
    let tmux = try folder.write("tmux", "#!/bin/sh\necho tmux ran >\"$TTY\"\n")
    try #require(chmod(tmux, 0o755) == 0)
    let terminal = try PseudoTerminal(
      script: #"TTY=$(tty) PATH='\#(folder.path)' exec "$0" inline"#,
      environment: ["TMUX": folder.path + "/socket,1,0", "TMUX_PANE": "%0"])
    #expect(try await terminal.wait(for: "tmux ran").contains("at 0"))
  }

  /// The two rows above the caret have 79 and 80 cells, so at 30 columns each rewraps to three.
  @Test(arguments: [
    ("TERM=xterm-256color", "", 6), ("TERM=xterm", "", 2), ("XTERM_VERSION=379", "", 2),
    ("TERM=xterm-256color", "\u{1b}[>4;1m", 2), ("TERM=foot", "\u{1b}[>4;1m\u{1b}[?5u", 6),
    ("TERM=xterm-kitty", "", 2),
  ])
  func aNarrowerWindowIsErasedAsThatTerminalHasLeftIt(variable: String, replies: String, rows: Int)
    async throws
  {
    let terminal = try PseudoTerminal(script: #"\#(variable) exec "$0" inline"#)
    try await terminal.waitForFrame()
    terminal.send(replies + "4c")
    try await terminal.wait(for: "\u{1b}[?25h")
    terminal.resize(columns: 30, rows: 24)
    #expect(try await terminal.wait(for: "30x24").contains("\u{1b}[\(rows)A\r\u{1b}[2K"))
  }

  @Test func printedRowsHaveNoPadding() async throws {
    let terminal = try await PseudoTerminal.probe("inline")
    terminal.send("\r")
    try await terminal.wait(for: "typed:\u{1b}[0m\r\n")
  }

  @Test func keysAfterOneRunGoToTheNext() async throws {
    let terminal = try await PseudoTerminal.probe("inline", "twice")
    terminal.send("xy\rzw\r")
    try await terminal.wait(for: "typed:xy")
    try await terminal.wait(for: "typed:zw")
  }

  @Test func keysThatARunDoesNotUseGoToTheNext() async throws {
    let terminal = try await PseudoTerminal.probe("inline", "spinner")
    terminal.send("xy.z\r")
    try await terminal.wait(for: "typed:xy.z")
  }

  @Test func keysTypedAheadReachTheNextProgramWithNoReplyAmongThem() async throws {
    let terminal = try PseudoTerminal(
      script: #"read go; "$0" inline; "$0" inline; read rest; echo "rest:<$rest>""#)
    terminal.send("\nxy\nzw\nfor the shell\n")
    try await terminal.wait(for: "typed:xy")
    try await terminal.wait(for: "typed:zw")
    try await terminal.wait(for: "rest:<for the shell>")
  }

  @Test func theEchoOfKeysTypedAheadIsErased() async throws {
    let terminal = try PseudoTerminal(script: #"read go; exec "$0" inline"#)
    terminal.send("\nxyz")
    try await terminal.wait(for: "\u{1b}[3D\u{1b}[K")
    terminal.send("\r")
    try await terminal.wait(for: "typed:xyz")
  }

  @Test func aTerminalThatAnswersNothingIsAskedOnlyOnce() async throws {
    let terminal = try await PseudoTerminal.probe("inline", "twice", background: .silent)
    terminal.send("\r")
    try await terminal.wait(for: "typed:")
    try await terminal.wait(for: "at 0")
    terminal.send("\r")
    #expect(try await terminal.waitForEnd() == .exit(0))
    #expect(terminal.output.ranges(of: "]11;?").count == 1)
  }

  @Test func aFloodOfOutputArrivesWholeAndDoesNotStayOnDisk() async throws {
    let terminal = try await PseudoTerminal.probe("inline")
    terminal.send("F")
    try await expectWholeFlood(on: terminal)
    try await waitUntil("the captured output to be freed") {
      var status = stat()
      _ = terminal.output
      return stat("/proc/\(terminal.process.id)/fd/1", &status) == 0 && status.st_blocks < 1024
    }
  }

  @Test func aFloodJustBeforeAnExitArrivesWhole() async throws {
    let terminal = try await PseudoTerminal.probe("inline")
    terminal.send("X")
    try await expectWholeFlood(on: terminal)
  }

  private func expectWholeFlood(on terminal: PseudoTerminal) async throws {
    let output = try await terminal.wait(for: "flood 19999 ")
    let numbers = output.components(separatedBy: "flood ").dropFirst().map {
      Int($0.prefix { $0.isNumber })
    }
    let isWhole = numbers == Array(0..<20_000)
    #expect(isWhole, "\(numbers.count) lines arrived")
  }
}
