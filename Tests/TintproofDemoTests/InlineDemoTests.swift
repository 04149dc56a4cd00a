import Testing
import TintproofDemo
import TintproofTesting
import TintproofUI

@MainActor
struct InlineDemoTests {
  private let terminal: TestTerminal = TestTerminal(size: Size(width: 80, height: 24))

  @Test func deployingLeavesALineForEachQuestionAndStep() async throws {
    let run = terminal.start { try await deploy(store: ThemeStore(), pace: .zero) }
    try await terminal.wait(for: "Branch")
    try await terminal.press(.enter)
    try await terminal.wait(for: "Tokyo")
    try await terminal.press(.down, .enter)
    try await terminal.wait(for: "Deploy main to London?")
    try await terminal.press(.enter)
    try await run.value
    #expect(terminal.scrollback.count { $0.hasPrefix("✓") } == 7)
    #expect(terminal.scrollback.contains("✓ Push layers      48 MB"))
    #expect(terminal.text.contains("Checkout 4.2.0 is live in London"))
  }

  @Test func theAssistantsReplyMovesToTheScrollback() async throws {
    let run = terminal.start { try await InlineAssistant(pace: .zero).runInline() }
    try await terminal.type("What next?")
    try await terminal.press(.enter)
    try await terminal.wait(for: "The longest wait stays the same.")
    try await terminal.wait(for: "quit")
    #expect(!terminal.liveText.contains("longest"))
    try await terminal.press(.escape)
    try await run.value
    for words in ["What next?", "I would add jitter", "let longest = delay", "stays the same."] {
      #expect(terminal.scrollback.count { $0.contains(words) } == 1)
    }
  }

  @Test func escapeStopsAReplyBeforeItQuits() async throws {
    let run = terminal.start { try await InlineAssistant(pace: .seconds(600)).runInline() }
    try await terminal.type("What next?")
    try await terminal.press(.enter)
    try await terminal.wait(for: "stop")
    try await terminal.press(.escape)
    try await terminal.wait(for: "quit")
    try await terminal.press(.escape)
    try await run.value
    #expect(terminal.scrollback.filter { !$0.isEmpty } == ["  What next?"])
  }
}
