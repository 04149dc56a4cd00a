import Foundation
import Testing
import TintproofTesting
import TintproofUI

private struct FullBucket: LocalizedError {
  var errorDescription: String? { "The bucket is full." }
}

private struct Chat: View {
  @State private var draft = ""

  var body: some View {
    VStack {
      PromptEditor(text: $draft) { _ in }.completions { _ in [PromptEditor.Completion("/clear")] }
      Text(String(repeating: "x", count: 40))
    }
  }
}

/// What a person reads among ordinary output: errors, columns, marks and placeholders.
@MainActor
struct InlineLegibilityTests {
  let terminal = TestTerminal()

  @Test func aFailedStepUsesThePromptersWords() async throws {
    let prompter = Prompter(describeError: \.localizedDescription)
    let own = PromptError.noOptions(question: "Disk")
    let run = terminal.start {
      try? await prompter.spinner("Upload") { _ in throw FullBucket() }
      try? await prompter.steps(["Pick"]) { try await $0.run("Pick") { _ in throw own } }
    }
    try await run.value
    #expect(terminal.scrollback.first == "✗ Upload   The bucket is full.")
    #expect(terminal.text.contains("\(own)"))
  }

  @Test func answersShareAColumn() async throws {
    let run = terminal.start {
      for title in ["Id", "Backup name"] { _ = try await Prompter().text(title) }
    }
    try await terminal.type("a\nb")
    #expect(terminal.text.hasPrefix("✓ Id               a\n? Backup name      b\n"))
    try await terminal.press(.enter)
    try await run.value
  }

  @Test func aQuestionInsideAnAppThrows() async throws {
    let view = Text("Busy").task {
      do { _ = try await Prompter().confirm("Sure?") } catch { Text("\(error)").printOnce() }
    }
    let app = terminal.start { try await view.runInline() }
    defer { app.cancel() }
    try await terminal.wait(for: "\"Sure?\" was not answered")
    #expect(terminal.liveText.contains("Busy"))
  }

  @Test(arguments: [(.lineByLine, false), (.noTerminal, true)] as [(TestTerminal.Mode, Bool)])
  func printOnceDropsBordersOnlyLineByLine(mode: TestTerminal.Mode, hasBar: Bool) async throws {
    let terminal = TestTerminal(mode: mode)
    try await terminal.start { Banner("Saved", tone: .success).printOnce() }.value
    #expect(terminal.text.contains("Saved") && terminal.text.contains("▎") == hasBar)
  }

  @Test(
    arguments: [(.white, .indexed(4)), (.black, .indexed(6)), (nil, .terminalDefault)]
      as [(Color?, CellColor)])
  func blueMarksSuitTheBackground(background: Color?, expected: CellColor) {
    let screen = InlineScreen(Spinner("Busy"), background: background, depth: .basic)
    #expect(screen.frame.styles[Int(screen.frame.row(0).first?.style ?? 0)].foreground == expected)
  }

  @Test(arguments: [("", ColorDepth.basic, true), ("a", .basic, false), ("", .truecolor, false)])
  func aPlaceholderIsItalicWithFewColours(text: String, depth: ColorDepth, isItalic: Bool) {
    let binding = Binding.constant(text)
    let frames = [
      InlineScreen(TextField("Name", text: binding, placeholder: "a"), depth: depth).frame,
      InlineScreen(TextArea("Name", text: binding, placeholder: "a"), depth: depth).frame,
    ]
    for frame in frames {
      #expect(frame.styles.contains { $0.attributes.contains(.italic) } == isItalic)
    }
  }

  @Test func completionsLeaveNoScrapsBesideThem() {
    let screen = InlineScreen(Chat())
    screen.press("a", .space, "/")
    #expect(screen.frame.text.contains("/clear") && !screen.frame.text.contains("x"))
    screen.press(.escape)
    #expect(screen.frame.text.contains("xxx"))
  }
}
