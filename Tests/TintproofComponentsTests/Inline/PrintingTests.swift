import Testing
import TintproofUI

@MainActor
struct PrintingTests {
  /// Runs `work` with the app's actions when it appears.
  struct Script: View {
    let work: @MainActor (AppActions) async -> Void

    @Environment(\.app) private var app: AppActions

    var body: some View { Text("live").task { await work(app) } }
  }

  struct Printer<Content: View>: View {
    let content: Content

    @Environment(\.app) private var app: AppActions

    var body: some View { Text("live").onKey("p") { app.print(content) } }
  }

  @Observable final class Account {
    let name: String = "acme"
  }

  struct Report: View {
    @Environment(Account.self) private var account: Account
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
      Text(
        "\(account.name) \(environment.locale) \(environment.theme.id) \(environment.appearance)")
    }
  }

  /// Output that goes to a file.
  final class Pipe: InlineTerminal {
    let isInteractive: Bool = false
    let isLineByLine: Bool = false
    let width: Int = 20
    var text: String = ""

    func prepare(_ store: ThemeStore, options: ViewOptions) -> ViewOptions { options }
    func write(_ text: String) { self.text += text }
    func readLine(isSecret: Bool) -> String? { nil }

    func run(_ source: some FrameSource, depth: ColorDepth?, usesMouse: Bool) {
      Issue.record("A pipe cannot show a live region.")
    }

    func run(_ view: some View) async throws {
      try await InlineTerminalOverride.$terminal.withValue(self) { try await view.runInline() }
    }
  }

  @Test func aViewOfAnyHeightIsPrintedWhole() {
    let screen = InlineScreen(Printer(content: ForEach(0..<1200) { Text("row \($0)") }))
    screen.press("p")
    #expect(screen.takePrinted().flatMap(\.trimmedLines) == (0..<1200).map { "row \($0)" })
    #expect(screen.lines == ["live"] && screen.takePrinted().isEmpty)
  }

  @Test func aPrintedViewHasTheAppsEnvironmentAndItsCurrentTheme() throws {
    let view = Printer(content: Report()).environment(Account()).environment(\.locale, "de")
    let screen = InlineScreen(view, background: .black)
    screen.press("p")
    try screen.host.store.selectTheme(id: "forest")
    screen.press("p")
    #expect(
      screen.takePrinted().map(\.text) == ["acme de standard dark\n", "acme de forest dark\n"])

    let themed = InlineScreen(view.theme(Theme.builtIn[2], appearance: .light), background: .black)
    themed.press("p")
    #expect(themed.takePrinted().map(\.text) == ["acme de sunset light\n"])
  }

  @Test func withNoTerminalOnlyFinishedViewsArePrinted() async throws {
    let pipe = Pipe()
    try await pipe.run(
      Script { app in
        app.print(Text("one two three four five").bold())
        await Task.yield()
        app.quit(leaving: Text("interactive: \(String(app.isInteractive))"))
      })
    #expect(pipe.text == "one two three four\nfive\ninteractive: false\n")
  }

  @Test func withNoTerminalPagesNeverPileUp() async throws {
    let pipe = Pipe()
    try await pipe.run(
      Script { app in
        for count in 1...3 {
          app.print(Text("a"))
          app.print(EmptyView())
          #expect(pipe.text == String(repeating: "a\n", count: count))
        }
        app.quit()
      })
  }

  @Test func withNoTerminalAnAppThatWaitsForKeysThrows() async {
    let pipe = Pipe()
    await #expect(throws: StalledAppError.self) {
      try await pipe.run(Script { $0.print(Text("done")) }.onKey("q") {})
    }
    #expect(pipe.text == "done\n")
    await #expect(throws: StalledAppError.self) {
      try await pipe.run(TextField("Name", text: .constant("")))
    }
  }

  @Test func withNoTerminalCancellingEndsTheApp() async throws {
    let pipe = Pipe()
    let (started, start) = AsyncStream.makeStream(of: Void.self)
    let run = Task {
      try await pipe.run(
        Script { app in
          app.print(Text("started"))
          start.finish()
          try? await Task.sleep(for: .seconds(3600))
        })
    }
    for await _ in started {}
    run.cancel()
    try await run.value
    #expect(pipe.text == "started\n")
  }

  @Test func aPrintedViewIsNotKept() {
    struct Holder: View {
      let account: Account

      var body: some View { Button(account.name) { _ = account } }
    }
    let screen = InlineScreen(Text("live"))
    weak var printed: Account?
    do {
      let account = Account()
      printed = account
      screen.host.app.print(Holder(account: account))
    }
    #expect(printed == nil && screen.takePrinted().count == 1)
  }
}
