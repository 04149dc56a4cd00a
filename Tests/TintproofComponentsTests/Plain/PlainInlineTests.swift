import Testing
import TintproofUI

@MainActor
struct PlainInlineTests {
  @Test func anAssistantPrintsEachReplyBeforeItAsksAgain() async throws {
    let terminal = try await ScriptedTerminal.runInline(
      Assistant(), ["hi", "again", "/quit", "no"])
    let lines = terminal.transcript.split(separator: "\n").map { $0.drop { $0 == " " } }
    #expect(lines.first == "Welcome" && terminal.drawn == nil)
    #expect(
      lines.dropFirst(2) == [
        "Ask: hi", "You said hi", "Ask: again", "You said again", "Ask: /quit", "Bye",
      ])
  }

  @Test func aFormIsAskedAgainUntilTheInputEnds() async throws {
    let terminal = try await ScriptedTerminal.runInline(Notes(isForm: true), ["a", "", "b"])
    let expected = """
      Note (required): a
      Saved a

      Note (required):\u{20}
      Error: Fill in this field.
      Note (required): b
      Saved b

      Note (required):\u{20}

      """
    #expect(terminal.transcript.hasSuffix(expected))
  }

  @Test func aFieldOutsideAFormRunsItsOwnAction() async throws {
    let terminal = try await ScriptedTerminal.runInline(Notes(isForm: false), ["a", "b"])
    #expect(terminal.transcript.split(separator: "\n").filter { $0.hasPrefix("Saved") }.count == 2)
  }

  @Test func inputThatEndsBeforeTheFirstSubmissionIsAnError() async {
    await #expect(throws: PlainFormError.endOfInput(field: "Note")) {
      try await ScriptedTerminal.runInline(Notes(isForm: true), [])
    }
  }

  @Test func anAppWithNoControlRunsUntilItQuits() async throws {
    #expect(try await ScriptedTerminal.runInline(Build(), []).transcript == "Built\n\n  in 2 s\n")
  }

  @Test func controlsThatCannotBeAskedAreDrawnWithTheirHints() async throws {
    let view = VStack {
      Button("Deploy") {}
      KeyHints()
    }
    let terminal = try await ScriptedTerminal.runInline(view.onKey("q", label: "quit") {}, [])
    let drawn = try #require(terminal.drawn)
    #expect(drawn.contains("Deploy") && drawn.contains("quit") && terminal.transcript.isEmpty)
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
