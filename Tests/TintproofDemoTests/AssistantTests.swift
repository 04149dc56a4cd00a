import Testing
import TintproofDemo
import TintproofTesting
import TintproofUI

@MainActor
struct AssistantTests {
  let lastWords = "The longest wait stays the same."

  func ask(_ prompt: String, reducesMotion: Bool = true) throws -> TestScreen {
    let screen = TestScreen.demo(
      at: .assistant, width: 80, height: 24, reducesMotion: reducesMotion)
    try screen.focus("prompt")
    screen.type(prompt)
    return screen
  }

  func receive(words: Int, on screen: TestScreen) {
    for _ in 0..<words { screen.advance(by: .milliseconds(40)) }
  }

  @Test func aReplyArrivesWordByWordAndStaysInView() throws {
    let screen = try ask("What next?\n", reducesMotion: false)
    receive(words: 5, on: screen)
    #expect(screen.text.contains("I would add jitter") && !screen.text.contains("outage"))
    receive(words: 60, on: screen)
    #expect(screen.text.contains(lastWords) && !screen.isAnimating)
  }

  @Test func escapeStopsAReply() throws {
    let screen = try ask("What next?\n", reducesMotion: false)
    receive(words: 5, on: screen)
    screen.press(.escape)
    receive(words: 10, on: screen)
    #expect(screen.text.contains("I would add jitter") && !screen.text.contains("outage"))
  }

  @Test func withReducedMotionAReplyArrivesWhole() throws {
    let screen = try ask("What next?\n")
    #expect(screen.text.contains(lastWords) && !screen.isAnimating)
    screen.press(.pageUp)
    #expect(!screen.text.contains(lastWords))
  }

  @Test func aCommandIsCompletedAndItsToolOpens() throws {
    let screen = try ask("/t")
    #expect(screen.text.contains("Run the tests") && !screen.text.contains("/review"))
    screen.press(.tab, .enter)
    #expect(!screen.text.contains("408 ms"))
    screen.click(at: try screen.point(of: "3 passed"))
    #expect(screen.text.contains("chargesOnce() 408 ms"))
  }

  @Test func aFileIsCompletedAndUpRecallsTheMessage() throws {
    let screen = try ask("Read @gate")
    screen.press(.tab, .enter, .up)
    #expect(try screen.control("prompt").value == "Read @Sources/Payments/Gateway.swift")
  }

  @Test func tabEntersAtTheMessageBoxAndLeavesTheEndInView() {
    let screen = TestScreen.demo(at: .assistant, width: 80, height: 24)
    #expect(screen.focused?.identifier == "prompt")
    screen.press(.tab)
    #expect(screen.focused?.identifier == "screens")
    screen.press(.tab)
    #expect(screen.focused?.identifier == "prompt" && screen.text.contains("tests again"))
    screen.press(.shift(.tab))
    #expect(screen.focused?.label == "swift test")
  }

  @Test func clearStartsAgain() throws {
    let screen = try ask("/clear\n")
    #expect(screen.text.contains("Start a new conversation") && !screen.text.contains("retried"))
  }
}
