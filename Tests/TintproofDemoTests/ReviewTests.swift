import Testing
import TintproofDemo
import TintproofTesting
import TintproofUI

@MainActor
struct ReviewTests {
  let screen = TestScreen.demo(at: .review)

  @Test func theDiffFollowsTheHighlightAndSpaceStages() throws {
    #expect(screen.text.contains("3 of 7 staged") && screen.text.contains("nobody pays twice"))
    try screen.focus("files")
    screen.press(.down)
    #expect(screen.text.contains("Idempotency-Key") && !screen.text.contains("nobody pays twice"))
    screen.press(.space)
    #expect(screen.text.contains("2 of 7 staged"))
  }

  @Test func aCommitMovesTheStagedFilesToTheHistory() throws {
    try screen.click("Commit")
    #expect(screen.text.contains("0 of 4 staged") && !screen.text.contains("Gateway.swift"))
    #expect(!screen.text.contains("Retry charges"))
    try screen.click("History")
    #expect(try screen.point(of: "Retry charges").y + 1 == screen.point(of: "Say why").y)
    #expect(screen.text.contains("Sources/Payments/Charge.swift"))
  }

  @Test func aCommitNeedsAMessage() throws {
    try screen.focus("message")
    screen.press(.end, .control("u"), .space, .enter)
    #expect(screen.text.contains("3 of 7 staged"))
  }

  @Test func aNarrowWindowPutsTheFormOnOneRowAndKeepsTheFocus() throws {
    try screen.focus("message")
    screen.resize(to: Size(width: 57, height: 24))
    screen.press(.end, "!")
    #expect(try screen.point(of: "time out!").y == screen.point(of: "Commit").y)
  }

  @Test func goingBackFindsTheScreenAsItWas() throws {
    try screen.focus("files")
    screen.press(.down, .space)
    try screen.focus("History")
    let before = screen.text
    screen.press(.enter, .down, .down)
    #expect(screen.text.contains("replicas: 6") && !screen.text.contains("staged"))
    screen.resize(to: Size(width: 57, height: 20))
    #expect(screen.text.contains("a41f9c2"))
    screen.resize(to: Size(width: 120, height: 36))
    screen.press(.escape)
    #expect(screen.text == before)
  }

  @Test func theMenuActsOnTheRowUnderThePointer() throws {
    screen.rightClick(at: try screen.point(of: "replay.sh"))
    screen.click(at: try screen.point(of: "Copy path"))
    #expect(screen.clipboard == "scripts/replay.sh" && screen.text.contains("3 of 7 staged"))
    screen.press("m", .end, .enter)
    #expect(screen.text.contains("3 of 6 staged") && !screen.text.contains("replay.sh"))
  }

  @Test func committingEverythingLeavesAnEmptyState() throws {
    try screen.focus("files")
    screen.press(.control("a"))
    try screen.click("Commit")
    #expect(screen.text.contains("Nothing to commit"))
  }
}
