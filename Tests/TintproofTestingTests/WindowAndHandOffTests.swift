import Testing
import TintproofTesting
import TintproofUI

private struct Notes: View {
  @Environment(\.app) private var app: AppActions
  @State private var text: String = "draft"
  @State private var focusChanges: [Bool] = []
  @State private var showsDetail: Bool = false

  var body: some View {
    VStack {
      Text("\(text) \(focusChanges.description)")
      if showsDetail { Text("detail").windowTitle("Detail\u{1b}") }
      Text("hidden").windowTitle("Hidden").hidden()
    }
    .windowTitle("Notes")
    .onWindowFocusChange { focusChanges.append($0) }
    .onKey("d") { showsDetail.toggle() }
    .onKey("e") { show { try await app.edit(text) } }
    .onKey("l") { show { "status \(try await app.handOff(to: .pager(file: "-log")))" } }
  }

  private func show(_ work: @escaping @MainActor () async throws -> String) {
    Task {
      do { text = try await work() } catch { text = "\(error)" }
    }
  }
}

@MainActor
struct WindowAndHandOffTests {
  @Test func theInnermostShownTitleWins() {
    let screen = TestScreen(Notes())
    #expect(screen.windowTitle == "Notes")
    screen.press("d")
    #expect(screen.windowTitle == "Detail␛")
    screen.press("d")
    #expect(screen.windowTitle == "Notes")
  }

  @Test func onlyChangesOfFocusAreReported() {
    let screen = TestScreen(Notes())
    for isFocused in [true, false, false, true] { screen.setWindowFocus(isFocused) }
    #expect(screen.text.contains("[false, true]"))
  }

  @Test func aScreenStandsInForTheEditor() async throws {
    let screen = TestScreen(Notes())
    screen.handOff.onEdit = { $0 + " two" }
    screen.press("e")
    try await screen.wait { screen.text.contains("draft two") }
  }

  @Test(arguments: [("e", "handOff.onEdit"), ("l", "handOff.onRun")] as [(Character, String)])
  func aHandOffWithNoStandInSaysWhatToSet(key: Character, advice: String) async throws {
    let screen = TestScreen(Notes())
    screen.press(Key(key))
    try await screen.wait { screen.text.contains(advice) }
  }

  @Test func lineByLineTheNextQuestionWaitsForTheEditor() async throws {
    struct Commit: View {
      @Environment(\.app) private var app: AppActions
      @State private var subject: String = ""
      var body: some View {
        Form {
          Task { app.quit(leaving: Text(try await app.edit(subject))) }
        } content: {
          TextField("Subject", text: $subject)
        }
      }
    }
    let terminal = TestTerminal(mode: .lineByLine)
    terminal.handOff.onEdit = { [unowned terminal] subject in
      // Longer than the session waits for an action that is not marked as busy.
      try await Task.sleep(for: .milliseconds(150))
      #expect(terminal.liveText.isEmpty)
      return subject + " and body"
    }
    let run = terminal.start { try await Commit().runInline() }
    try await terminal.type("Fix\n")
    try await run.value
    #expect(terminal.scrollback.last == "Fix and body")
  }

  @Test func anInlineAppIsAwayWhileTheStandInRuns() async throws {
    let terminal = TestTerminal()
    terminal.start { try await Notes().runInline() }
    terminal.handOff.onRun = { [unowned terminal] program in
      #expect(program.command == ["less", "./-log"])
      #expect(terminal.liveText.isEmpty && terminal.windowTitle == nil)
      terminal.setWindowFocus(false)
      return 3
    }
    try await terminal.press("l")
    try await terminal.wait(for: "status 3 [false]")
    #expect(terminal.windowTitle == "Notes")
  }
}
