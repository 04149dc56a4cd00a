import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct PlainInlineTests {
  private let terminal: TestTerminal = TestTerminal(mode: .lineByLine)

  @Test func anAssistantPrintsEachReplyBeforeItAsksAgain() async throws {
    let run = terminal.start { try await Assistant().runInline() }
    try await terminal.type("hi\nagain\n/quit\n")
    try await run.value
    let lines = terminal.scrollback.filter { !$0.isEmpty }.map { $0.drop { $0 == " " } }
    #expect(lines.first == "Welcome")
    #expect(
      lines.dropFirst(2) == [
        "Ask: hi", "You said hi", "Ask: again", "You said again", "Ask: /quit", "Bye",
      ])
  }

  @Test func aFormIsAskedAgainUntilTheInputEnds() async throws {
    let run = terminal.start { try await Notes(isForm: true).runInline() }
    try await terminal.type("a\n\nb\n")
    try await terminal.press(.control("d"))
    try await run.value
    #expect(
      terminal.scrollback.dropFirst(2) == [
        "Note (required): a", "Saved a", "", "Note (required):", "Error: Fill in this field.",
        "Note (required): b", "Saved b", "", "Note (required):",
      ])
  }

  @Test func aFieldOutsideAFormRunsItsOwnAction() async throws {
    let run = terminal.start { try await Notes(isForm: false).runInline() }
    try await terminal.type("a\nb\n")
    try await terminal.press(.control("d"))
    try await run.value
    #expect(terminal.scrollback.filter { $0.hasPrefix("Saved") } == ["Saved a", "Saved b"])
  }

  @Test func inputThatEndsBeforeTheFirstSubmissionIsAnError() async throws {
    let run = terminal.start { try await Notes(isForm: true).runInline() }
    try await terminal.press(.control("d"))
    await #expect(throws: PlainFormError.endOfInput(field: "Note")) { try await run.value }
  }

  @Test func anAppWithNoControlRunsUntilItQuits() async throws {
    try await terminal.start { try await Build().runInline() }.value
    #expect(terminal.scrollback == ["Built", "", "  in 2 s"])
  }

  @Test func controlsThatCannotBeAskedAreDrawnWithTheirHints() async throws {
    let view = VStack {
      Button("Deploy") {}
      KeyHints()
    }
    terminal.start { try await view.onKey("q", label: "quit") {}.runInline() }
    try await terminal.wait(for: "Deploy")
    #expect(terminal.liveText.contains("quit") && terminal.scrollback.isEmpty)
  }
}

private struct Assistant: View {
  @State private var draft: String = ""
  @State private var isReplying: Bool = false
  @Environment(\.app) private var app: AppActions

  var body: some View {
    VStack {
      if isReplying { Spinner("Thinking") }
      PromptEditor("Ask", text: $draft, onSend: reply).sendDisabled(isReplying)
    }
    .onAppear { app.print(Text("Welcome")) }
  }

  private func reply(to message: String) {
    guard message != "/quit" else { return app.quit(leaving: Text("Bye")) }
    isReplying = true
    Task {
      try? await Task.sleep(for: .milliseconds(80))
      app.print(Card { Text("You said \(message)") })
      isReplying = false
    }
  }
}

private struct Notes: View {
  let isForm: Bool

  @State private var note: String = ""
  @Environment(\.app) private var app: AppActions

  var body: some View {
    if isForm {
      Form(onSubmit: save) { TextField("Note", text: $note).required() }
    } else {
      TextField("Note", text: $note).onSubmit(save)
    }
  }

  private func save() {
    app.print(Text("Saved \(note)"))
    note = ""
  }
}

private struct Build: View {
  @Environment(\.app) private var app: AppActions

  var body: some View {
    Spinner("Building").task {
      try? await Task.sleep(for: .milliseconds(80))
      app.quit(leaving: Text("Built\n\n  in 2 s"))
    }
  }
}
