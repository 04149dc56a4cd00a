import TestSupport
import Testing
import TintproofTesting
import TintproofUI

/// Counts `+`, prints with `p`, and leaves its count on Enter.
private struct Counter: View {
  var name: String = "count"
  @Environment(\.app) private var app: AppActions
  @State private var count: Int = 0

  var body: some View {
    Text("\(name) is \(count)")
      .onKey("+") { count += 1 }
      .onKey("p") { app.print(Text("printed 漢 \(count)").bold()) }
      .onKey("y") { app.copy("\(count)") }
      .onKey(.enter) { app.quit(leaving: Text("\(name) was \(count)")) }
      .onTimer(every: .seconds(1)) { count += 10 }
  }
}

/// A failure's text, or `nil` if `body` does not fail as a test.
@MainActor
private func failure(of body: () async throws -> some Any) async -> String? {
  do {
    _ = try await body()
    return nil
  } catch {
    return (error as? TestFailure)?.description
  }
}

@MainActor
struct TestTerminalTests {
  @Test func runsAppsInARowAndKeepsWhatTheyPrint() async throws {
    let terminal = TestTerminal()
    let run = terminal.start {
      try await Counter(name: "first").runInline()
      try await Counter(name: "second").runInline()
      return 7
    }
    try await terminal.type("+p+y")
    #expect(terminal.scrollback == ["printed 漢 1"])
    #expect(terminal.liveText == "first is 2\n")
    #expect(terminal.clipboard == "2")
    try await terminal.type("\n+\n")
    #expect(try await run.value == 7)
    #expect(terminal.text == "printed 漢 1\nfirst was 2\nsecond was 1\n")
    #expect(!terminal.isRunning)
  }

  @Test func theFrameHasTheScrollbackAboveTheLiveRegion() async throws {
    let terminal = TestTerminal(size: Size(width: 14, height: 5))
    terminal.start { try await Counter().runInline() }
    try await terminal.press("p")
    #expect(terminal.frame.lines == ["printed 漢 0  ", "count is 0    "])
    #expect(terminal.frame.style(at: .zero)?.attributes == .bold)
    #expect(terminal.frame.style(at: Point(x: 0, y: 1))?.attributes == [])
  }

  @Test func aLongScrollbackIsWholeAndItsFrameHasTheLastRows() async throws {
    struct Printer: View {
      @Environment(\.app) private var app: AppActions
      var body: some View {
        Text("").task {
          app.quit(leaving: Text((1...600).map(String.init).joined(separator: "\n")))
        }
      }
    }
    let terminal = TestTerminal(size: Size(width: 3, height: 5))
    try await terminal.start { try await Printer().runInline() }.value
    #expect(terminal.scrollback == (1...600).map(String.init))
    #expect(terminal.frame.lines == (101...600).map(String.init))
  }

  @Test func theWindowAndTheClockAreTheTests() async throws {
    let terminal = TestTerminal()
    terminal.start { try await Counter().runInline() }
    try await terminal.wait(for: "count is 0")
    terminal.advance(by: .milliseconds(2500))
    terminal.resize(to: Size(width: 8, height: 5))
    #expect(terminal.liveText == "count is\n20\n")
  }

  @Test func controlCEndsAnAppThatDoesNotUseIt() async throws {
    let terminal = TestTerminal()
    let run = terminal.start { try await Counter().runInline() }
    try await terminal.press(.control("c"))
    await #expect(throws: CancellationError.self) { try await run.value }
    #expect(terminal.wasInterrupted)
    #expect(terminal.text.isEmpty)
  }

  @Test func aProgramIsCancelledWithItsTerminal() async throws {
    var terminal: TestTerminal? = TestTerminal()
    let (endings, ended) = AsyncStream.makeStream(of: Bool.self)
    terminal?.start {
      try await Counter().runInline()
      ended.yield(Task.isCancelled)
    }
    try await terminal?.wait(for: "count")
    terminal = nil
    #expect(await endings.first { @Sendable _ in true } == true)
  }

  // MARK: Prompts and kinds of terminal

  private func deploy() async throws -> String {
    let branch = try await Prompter().text("Branch", default: "trunk")
    let isAgreed = try await Prompter().confirm("Deploy \(branch)?", default: false)
    Text("done").printOnce()
    return "\(branch) \(isAgreed)"
  }

  @Test func answersPromptsInARow() async throws {
    let terminal = TestTerminal(size: Size(width: 30, height: 10))
    let run = terminal.start(deploy)
    try await terminal.type("main\n")
    try await terminal.wait(for: "Deploy main?")
    let folder = try TemporaryFolder()
    try Snapshots(folder: folder.path, record: true).assert(terminal.frame, named: "asking")
    #expect(try folder.read("asking.txt").hasPrefix("|✓ Branch   main               |\n|? Deploy"))
    try await terminal.press("y")
    #expect(try await run.value == "main true")
    #expect(terminal.scrollback == ["✓ Branch   main", "✓ Deploy main?   Yes", "done"])
  }

  @Test func keysTypedDuringASpinnerReachTheNextQuestions() async throws {
    let terminal = TestTerminal()
    let (work, end) = AsyncStream.makeStream(of: Void.self)
    let run = terminal.start {
      try await Prompter().spinner("Fetching") { _ in for await _ in work {} }
      return try await deploy()
    }
    try await terminal.type("main\ny")
    end.finish()
    #expect(try await run.value == "main true")
  }

  @Test func withNoTerminalPromptsTakeTheirDefaults() async throws {
    let terminal = TestTerminal(mode: .noTerminal)
    #expect(try await terminal.start(deploy).value == "trunk false")
    #expect(terminal.scrollback.last == "done")
  }

  @Test func lineByLineEchoesAnswersButNoSecret() async throws {
    let terminal = TestTerminal(mode: .lineByLine)
    let run = terminal.start {
      [try await Prompter().text("Name"), try await Prompter().password("Token")]
    }
    try await terminal.type("adx")
    try await terminal.press(.backspace, "a")
    #expect(terminal.liveText.hasPrefix("Name") && terminal.liveText.hasSuffix("ada"))
    #expect(await failure { try await terminal.press(.up) }?.contains("reading a line") == true)
    try await terminal.type("\nhunter2\n")
    #expect(try await run.value == ["ada", "hunter2"])
    #expect(terminal.text.contains("ada\n") && !terminal.text.contains("hunter2"))
  }

  @Test(arguments: [nil, "#ffffff", "#002b36", "#767676"] as [Color?])
  func promptsAreReadableOnTheGivenBackground(background: Color?) async throws {
    let terminal = TestTerminal(background: background)
    terminal.start(deploy)
    try await terminal.type("main\n")
    try await terminal.wait(for: "Deploy main?")
    try terminal.assertReadable()
    #expect(terminal.frame.depth == (background == nil ? .basic : .truecolor))
  }

  @Test func unreadableTextInTheScrollbackIsCaught() async throws {
    struct Printer: View {
      @Environment(\.app) private var app: AppActions
      var body: some View {
        Text("").task { app.quit(leaving: Text("Due").background(Surface.raised)) }
      }
    }
    var theme = Theme.standard
    theme.light[.text] = "#dddddd"
    let store = ThemeStore()
    store.preview(theme)
    let terminal = TestTerminal()
    try await terminal.start { try await Printer().runInline(store: store) }.value
    #expect(await failure { try terminal.assertReadable() }?.contains(#""D" at row"#) == true)
  }

  // MARK: Wrong tests

  @Test func waitingAfterTheProgramHasEndedFailsAtOnce() async throws {
    struct Broken: Error {}
    let terminal = TestTerminal(timeout: .seconds(3600))
    #expect(await failure { try await terminal.press("a") }?.contains("no program") == true)
    terminal.start {
      try await Counter().runInline()
      throw Broken()
    }
    try await terminal.press(.enter)
    let message = try #require(await failure { try await terminal.wait(for: "never") })
    #expect(message.contains(#"waiting for "never", but the program threw "Broken()""#))
    #expect(message.contains("count was 0"))
  }

  @Test func anUnansweredProgramFailsWithItsScreenAndIsCancelled() async throws {
    let terminal = TestTerminal(timeout: .zero)
    let run = terminal.start { try await Counter().runInline() }
    let message = try #require(await failure { try await run.value })
    #expect(message.contains("for the program to end") && message.contains("count is 0"))
    try await terminal.wait { !terminal.isRunning }
  }

  @Test func whatATerminalCannotDoIsAFailure() async throws {
    let terminal = TestTerminal()
    terminal.start { try await Counter().runInline() }
    let click: Event = .mouse(Mouse(.press, at: .zero))
    #expect(await failure { try await terminal.send(click) }?.contains("usesMouse") == true)
    #expect(await failure { try await terminal.start {}.value }?.contains("still running") == true)
    let absent = TestTerminal(mode: .noTerminal)
    #expect(await failure { try await absent.press("a") }?.contains("no terminal") == true)
  }
}
