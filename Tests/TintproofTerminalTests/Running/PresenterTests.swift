import Foundation
import TestSupport
import Testing

struct PresenterTests {
  @Test func anotherPresenterGetsTheSameLoopWithNoAlternateScreenOrMouse() async throws {
    let terminal = try PseudoTerminal([probePath, "lines"])
    try await terminal.wait(for: "step:0>")
    terminal.send("n")
    try await terminal.wait(for: "step:1>")
    terminal.send("\u{c}")
    try await terminal.wait(for: "<invalidate>")
    terminal.send("q")
    #expect(try await terminal.waitForEnd() == .exit(0))
    let output = terminal.output
    #expect(output.hasPrefix("<enter>"))
    #expect(try #require(output.components(separatedBy: "<stop>").last).contains("<exit>"))
    #expect(!output.contains("[?1049") && !output.contains("[?1000"))
    #expect(terminal.isCooked)
  }

  @Test func aSignalWritesThatPresentersExitSequence() async throws {
    let terminal = try PseudoTerminal([probePath, "lines"])
    try await terminal.wait(for: "step:0>")
    terminal.process.send(signal: SIGTERM)
    #expect(try await terminal.waitForEnd() == .signal(SIGTERM))
    #expect(terminal.output.contains("<exit>") && terminal.isCooked)
  }
}
