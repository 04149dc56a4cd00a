import Testing
import TintproofTesting

@MainActor
struct AskCommandTests {
  let terminal: TestTerminal = TestTerminal()

  private func ask(_ line: String, input: String = "", keys: String = "") async throws
    -> Sandbox.Outcome
  {
    var sandbox = try Sandbox()
    sandbox.input = input
    let run = terminal.start { [sandbox] in await sandbox.run("ask " + line) }
    try await terminal.type(keys)
    return try await run.value
  }

  @Test(
    arguments: [
      ("confirm Go?", "y", 0, ""), ("confirm Go?", "n", 1, ""),
      ("choose red green blue", "gr\n", 0, "green\n"),
      ("choose --multiple -- -a -b -c", "c \n", 0, "-c\n"),
      ("choose --multiple red green", "\n", 0, ""),
      ("input Branch --default main", "\n", 0, "main\n"),
      ("input Branch --default=", "dev\n", 0, "dev\n"),
    ] as [(String, String, Int32, String)])
  func onlyTheAnswerIsPrinted(line: String, keys: String, status: Int32, output: String)
    async throws
  {
    let outcome = try await ask(line, keys: keys)
    #expect((outcome.status, outcome.output, outcome.errors) == (status, output, ""))
  }

  @Test func aSecureDefaultIsTakenAndNotShown() async throws {
    let sandbox = try Sandbox()
    let run = terminal.start { await sandbox.run("ask input Token --secure --default heron-77") }
    try await terminal.wait(for: "Token")
    #expect(!terminal.text.contains("heron"))
    try await terminal.press(.enter)
    #expect(try await run.value.output == "heron-77\n")
    #expect(!terminal.text.contains("heron"))
  }

  @Test func pipedLinesAreCleanedButPrintedAsTheyCame() async throws {
    var sandbox = try Sandbox()
    sandbox.input = "\u{feff}red\r\n\r\n  \n\u{1b}[2Jgreen\r\n blue"
    let run = terminal.start { [sandbox] in await sandbox.run("ask choose --multiple") }
    try await terminal.wait(for: "␛[2Jgreen")
    try await terminal.press(.control("a"), .enter)
    #expect(try await run.value.output == "red\n\u{1b}[2Jgreen\n blue\n")
  }

  @Test func controlCharactersAreNotPrintedToATerminal() async throws {
    var sandbox = try Sandbox()
    sandbox.terminal = .truecolor
    let run = terminal.start { [sandbox] in await sandbox.run("ask choose \u{1b}[2Jgreen") }
    try await terminal.press(.enter)
    #expect(try await run.value.output == "␛[2Jgreen\n")
  }

  @Test func inputThatHoldsNoListIsRefused() async throws {
    let problems = [
      "\r\n \n": "no options", "one\0two\0": "binary",
      String(repeating: "x\n", count: 1_000_001): "limit of 1000000 options",
    ]
    for (input, problem) in problems {
      let outcome = try await ask("choose", input: input)
      #expect(outcome.status == 2 && outcome.errors.contains(problem))
    }
  }

  @Test func cancellingExitsWith130() async throws {
    let sandbox = try Sandbox()
    let run = terminal.start { await sandbox.run("ask input Branch --default main") }
    try await terminal.press(.escape)
    let outcome = try await run.value
    #expect((outcome.status, outcome.output, outcome.errors) == (130, "", ""))
  }

  @Test func withNoTerminalItExitsWith2EvenWithADefault() async throws {
    let sandbox = try Sandbox()
    let terminal = TestTerminal(mode: .noTerminal)
    let outcome = try await terminal.start { await sandbox.run("ask input Branch --default main") }
      .value
    #expect(outcome.status == 2 && outcome.output.isEmpty)
    #expect(outcome.errors.hasPrefix("error: cannot ask \"Branch\", because there is no terminal"))
  }

  @Test func itDrawsInTheThemeThatWasPickedInTheStudio() async throws {
    func colors(_ sandbox: Sandbox, _ options: String) async throws -> String {
      let terminal = TestTerminal()
      let run = terminal.start { await sandbox.run("ask confirm Go? " + options) }
      try await terminal.wait(for: "Go?")
      let picture = terminal.frame.ansi
      try await terminal.type("y")
      _ = try await run.value
      return picture
    }
    let fresh = try Sandbox()
    let picked = try Sandbox(["config/tintproof/settings/studio.json": #"{ "theme": "sunset" }"#])
    let shown = try await colors(picked, "")
    #expect(try await colors(fresh, "--theme sunset") == shown)
    #expect(try await colors(fresh, "") != shown)
  }
}
