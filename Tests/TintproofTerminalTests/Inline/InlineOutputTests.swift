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
    terminal.send("A")
    try await terminal.waitForFrame()
    let before = terminal.output
    try await Task.sleep(for: .milliseconds(100))
    #expect(terminal.output == before)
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
    let output = try await terminal.wait(for: "flood 19999 ")
    let numbers = output.components(separatedBy: "flood ").dropFirst().map {
      Int($0.prefix { $0.isNumber })
    }
    #expect(numbers == Array(0..<20_000))
    try await waitUntil("the captured output to be freed") {
      var status = stat()
      _ = terminal.output
      return stat("/proc/\(terminal.process.id)/fd/1", &status) == 0 && status.st_blocks < 1024
    }
  }
}
