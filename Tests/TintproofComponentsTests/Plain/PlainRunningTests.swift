import Testing
import TintproofTesting
import TintproofUI
import TintproofViews

/// What an app can do while the line-by-line mode waits.
@MainActor
struct PlainRunningTests {
  private let terminal: TestTerminal = TestTerminal(mode: .lineByLine)

  /// Starts an app with one question, and returns its actions once that waits for its answer.
  private func startAsking(_ field: (Binding<String>) -> some View) async throws
    -> (app: AppActions, run: TestRun<Void>)
  {
    let actions: Box<AppActions?> = Box(nil)
    let field = field(Box("").binding)
    let view = WithApp { app in
      Form(onSubmit: { app.quit() }, content: { field }).onAppear { actions.value = app }
    }
    let run = terminal.start { try await view.runInline() }
    try await terminal.type("a")
    try await terminal.press(.backspace)
    return (try #require(actions.value), run)
  }

  @Test func timersRunWhileAQuestionWaits() async throws {
    let ticks = Box(0)
    let (_, run) = try await startAsking { text in
      TextField("Name", text: text).onTimer(every: .milliseconds(20)) { ticks.value += 1 }
    }
    let before = ticks.value
    try await terminal.wait { ticks.value >= before + 2 }
    try await terminal.type("ada\n")
    try await run.value
  }

  @Test func aPrintedViewIsFollowedByThePromptAgain() async throws {
    let (app, run) = try await startAsking { TextField("Name", text: $0) }
    app.print(Text("Synced"))
    // It is written at once, and so before whatever Swift's `print` writes next.
    #expect(terminal.scrollback.last == "Synced")
    try await terminal.wait { terminal.liveText.hasPrefix("Name:") }
    try await terminal.type("ada\n")
    try await run.value
    #expect(terminal.scrollback.suffix(3) == ["Name:", "Synced", "Name: ada"])
  }

  @Test func quittingEndsTheQuestion() async throws {
    let (app, run) = try await startAsking { TextField("Name", text: $0) }
    app.quit(leaving: Text("Timed out"))
    try await run.value
    #expect(terminal.scrollback.suffix(2) == ["Name:", "Timed out"] && terminal.liveText.isEmpty)
  }

  @Test func aHandOffWaitsForTheAnswer() async throws {
    let (app, run) = try await startAsking { TextField("Name", text: $0) }
    terminal.handOff.onEdit = { [unowned terminal] _ in terminal.scrollback.last ?? "" }
    let hasAsked = Box(false)
    let edit = Task {
      hasAsked.value = true
      return try await app.edit("")
    }
    try await terminal.wait { hasAsked.value }
    try await terminal.type("ada\n")
    #expect(try await edit.value == "Name: ada")
    try await run.value
  }

  @Test func runPlainCanHandOff() async throws {
    terminal.handOff.onEdit = { $0 + " and body" }
    let subject = Box("")
    let view = WithApp { app in
      Form {
        Task { subject.value = try await app.edit(subject.value) }
      } content: {
        TextField("Subject", text: subject.binding)
      }
    }
    let run = terminal.start { try await view.runPlain() }
    try await terminal.type("Fix\n")
    try await run.value
    #expect(subject.value == "Fix and body")
  }

  @Test func anEditorThatItsDraftDisablesIsAsked() async throws {
    let run = terminal.start { try await Chat().runInline() }
    try await terminal.type("hi\nthis one is much too long\nbye\n")
    try await terminal.press(.control("d"))
    try await run.value
    #expect(
      terminal.scrollback.dropFirst() == [
        "Ask: hi", "Got hi", "Ask: this one is much too long",
        "Error: This message cannot be sent now.", "Ask [this one is much too long]: bye",
        "Got bye", "Ask:",
      ])
  }

  @Test func withPipedOutputAnAppIsAskedOnceItHasLoaded() async throws {
    let pipe = Pipes(answers: ["ada"])
    try await InlineTerminalOverride.$terminal.withValue(pipe) {
      try await SlowStart(asks: true).runInline()
    }
    #expect(pipe.output.hasSuffix("Name: Hello ada\n"))
  }

  @Test func withPipedOutputAnAppThatNeverAsksDoesNotHang() async throws {
    await #expect(throws: StalledAppError.self) {
      try await InlineTerminalOverride.$terminal.withValue(Pipes(answers: [])) {
        try await SlowStart(asks: false).runInline()
      }
    }
  }
}

private struct WithApp<Content: View>: View {
  let content: (AppActions) -> Content

  @Environment(\.app) var app: AppActions

  var body: some View { content(app) }
}

private struct Chat: View {
  @State private var draft: String = ""
  @State private var isReplying: Bool = false
  @Environment(\.app) private var app: AppActions

  var body: some View {
    PromptEditor("Ask", text: $draft, onSend: reply)
      .sendDisabled(isReplying || draft.isEmpty || draft.count > 20)
  }

  private func reply(to message: String) {
    isReplying = true
    Task {
      try? await Task.sleep(for: .milliseconds(80))
      app.print(Text("Got \(message)"))
      isReplying = false
    }
  }
}

private struct SlowStart: View {
  let asks: Bool

  @State private var isLoaded: Bool = false
  @State private var name: String = ""
  @Environment(\.app) private var app: AppActions

  var body: some View {
    if isLoaded {
      TextField("Name", text: $name).onSubmit { app.quit(leaving: Text("Hello \(name)")) }
    } else {
      Spinner("Loading").task {
        try? await Task.sleep(for: .milliseconds(150))
        isLoaded = asks
      }
    }
  }
}

/// Standard input and output that are both pipes, with `TINTPROOF_PLAIN=1`.
@MainActor
private final class Pipes: InlineTerminal {
  let isInteractive = false
  let isLineByLine = true
  let width = 80
  var output = ""
  private var answers: ArraySlice<String>

  init(answers: [String]) { self.answers = answers[...] }

  func prepare(_ store: ThemeStore, options: ViewOptions) -> ViewOptions { options }
  func write(_ text: String) { output += text }
  func readLine(isSecret: Bool) -> String? { answers.popFirst() }

  func run(_ source: some FrameSource, depth: ColorDepth?, usesMouse: Bool) {
    Issue.record("A pipe cannot show a live region.")
  }
}
