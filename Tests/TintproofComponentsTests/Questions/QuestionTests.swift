import Testing
import TintproofLog
import TintproofTesting
import TintproofUI

private let regions: [String] = ["Amsterdam", "San Francisco", "Frankfurt", "Oregon"]

private struct Account: Equatable {
  var name: String = ""
  var token: String = ""
  var isAdmin: Bool = false
}

extension Prompter {
  fileprivate func account() async throws -> Account {
    try await form("Account", initial: Account()) { $account in
      TextField("Name", text: $account.name).required()
      TextField("Token", text: $account.token, kind: .secure)
      Checkbox("Admin", isOn: $account.isAdmin)
    }
  }
}

extension TestTerminal {
  fileprivate var liveLines: [String] { liveText.split(separator: "\n").map(String.init) }
}

@MainActor
struct QuestionTests {
  let terminal: TestTerminal = TestTerminal()
  let prompter: Prompter = Prompter()

  @Test(
    arguments: [
      ("y", nil, true), ("N", true, false), ("\n", nil, false), ("\n", true, true),
      ("\t\n", nil, true), ("q  \n", true, true),
    ] as [(String, Bool?, Bool)])
  func confirmTakesALetterOrTheHighlight(keys: String, initial: Bool?, expected: Bool) async throws
  {
    let run = terminal.start { try await prompter.confirm("Deploy?", default: initial) }
    try await terminal.type(keys)
    #expect(try await run.value == expected)
    #expect(terminal.text == "✓ Deploy?          \(expected ? "Yes" : "No")\n")
  }

  @Test func confirmSpeaksThePersonsLanguage() async throws {
    let german = Prompter(options: ViewOptions(locale: "de"))
    let run = terminal.start { try await german.confirm("Weiter?") }
    try await terminal.wait(for: "j/n")
    try await terminal.type("j")
    #expect(try await run.value)
    #expect(terminal.scrollback == ["✓ Weiter?          Ja"])
  }

  @Test func typingFiltersWithTheBestMatchFirst() async throws {
    let run = terminal.start { try await prompter.choose("Region", options: regions) }
    try await terminal.type("fra")
    #expect(
      terminal.liveLines == [
        "? Region           fra", "  ▸ Frankfurt", "    San Francisco",
        "  2 of 4   ↑/↓ move   enter choose   esc cancel",
      ])
    try await terminal.press(.down, .enter)
    #expect(try await run.value == "San Francisco")
    #expect(terminal.text == "✓ Region           San Francisco\n")
  }

  @Test func enterWaitsForAMatchAndDeletingWidensTheList() async throws {
    let run = terminal.start { try await prompter.choose("Region", options: regions) }
    try await terminal.type("frz\n")
    #expect(terminal.liveText.contains("Nothing matches"))
    try await terminal.press(.control("u"))
    try await terminal.type("or\n")
    #expect(try await run.value == "Oregon")
  }

  @Test func aLongListStartsAtItsDefaultAndTitlesOnlyNearbyRows() async throws {
    var titled = Set<Int>()
    let run = terminal.start {
      try await prompter.choose("Build", options: 0..<100_000, default: 70_000) {
        titled.insert($0)
        return "build \($0)"
      }
    }
    try await terminal.wait(for: "▸ build 70000")
    #expect(terminal.liveLines.count == 10)
    try await terminal.press(.end, .up, .enter)
    #expect(try await run.value == 99_998)
    #expect(titled.count < 100)
  }

  @Test func ticksOutliveTheFilterAndComeBackInOrder() async throws {
    let run = terminal.start {
      try await prompter.chooseSeveral("Regions", options: regions, default: ["Oregon"])
    }
    try await terminal.type("fra")
    try await terminal.press(.control("a"), .down, .space, .control("u"), .tab, .enter)
    #expect(try await run.value == ["Amsterdam", "Frankfurt", "Oregon"])
    #expect(terminal.scrollback == ["✓ Regions          Amsterdam, Frankfurt, Oregon"])
  }

  @Test func noTickIsAnAnswerUnlessOneIsRequired() async throws {
    let run = terminal.start {
      [
        try await prompter.chooseSeveral("Extras", options: regions),
        try await prompter.chooseSeveral("Regions", options: regions, isRequired: true),
      ]
    }
    try await terminal.type("\n\n")
    #expect(terminal.liveLines.last == "  ✗ Tick at least one with Space.")
    try await terminal.type(" \n")
    #expect(try await run.value == [[], ["Amsterdam"]])
    #expect(terminal.scrollback == ["✓ Extras           None", "✓ Regions          Amsterdam"])
  }

  @Test(arguments: [("\n", "main"), ("dev\n", "dev"), ("\t-2\n", "main-2")])
  func aDefaultIsTakenReplacedOrEdited(keys: String, expected: String) async throws {
    let run = terminal.start { try await prompter.text("Branch", default: "main") }
    try await terminal.type(keys)
    #expect(try await run.value == expected)
    #expect(terminal.scrollback == ["✓ Branch           \(expected)"])
  }

  @Test func aBrokenRuleShowsFromEnterUntilItIsKept() async throws {
    let run = terminal.start { try await prompter.text("Name", validation: .length(min: 3)) }
    try await terminal.type("ab")
    #expect(!terminal.liveText.contains("✗"))
    try await terminal.type("\n")
    #expect(terminal.liveLines == ["? Name             ab", "  ✗ Use at least 3 characters."])
    try await terminal.type("c")
    #expect(!terminal.liveText.contains("✗"))
    try await terminal.type("\n")
    #expect(try await run.value == "abc")
  }

  @Test(arguments: [TestTerminal.Mode.interactive, .lineByLine])
  func aPasswordIsNeverShownOrLogged(mode: TestTerminal.Mode) async throws {
    let terminal = TestTerminal(mode: mode)
    let secret = mode == .interactive ? "zq7-kestrel-41" : "vx3-lantern-58"
    let run = terminal.start { try await prompter.password("Token") }
    try await terminal.type(secret)
    #expect(!terminal.text.contains(secret.prefix(3)))
    try await terminal.type("\n")
    #expect(try await run.value == secret)
    #expect(
      terminal.scrollback == [mode == .interactive ? "✓ Token            ••••••••" : "Token:"])
    let capture = LogCapture()
    capture.logger().info("sent \(secret, privacy: .public)")
    #expect(capture.records.map(\.message) == ["sent <redacted>"])
  }

  @Test func aFormIsCheckedAndSummarisedWithoutItsSecrets() async throws {
    let run = terminal.start { try await prompter.account() }
    try await terminal.type("\n")
    #expect(terminal.liveText.contains("1 field needs attention."))
    try await terminal.type("billing\tpw-otter-93\t \t\n")
    #expect(try await run.value == Account(name: "billing", token: "pw-otter-93", isAdmin: true))
    #expect(terminal.text == "✓ Account          billing · Admin\n")
  }

  @Test(arguments: [Key.escape, .control("c")])
  func everyQuestionCanBeCancelledAndTheProgramGoesOn(key: Key) async throws {
    for question in everyQuestion() {
      let run = terminal.start { try await question() }
      try await terminal.press(key)
      await #expect(throws: PromptError.cancelled) { try await run.value }
      #expect(!terminal.wasInterrupted)
    }
    #expect(
      terminal.scrollback
        == Self.titles.map { "× \($0)\(String(repeating: " ", count: 17 - $0.count))cancelled" })
  }

  @Test func cancellingTheTaskCancelsTheQuestion() async throws {
    let run = terminal.start { try await prompter.text("Branch", default: "main") }
    try await terminal.wait(for: "Branch")
    run.cancel()
    await #expect(throws: PromptError.cancelled) { try await run.value }
    #expect(terminal.liveText.isEmpty)
  }

  @Test func withNoTerminalAQuestionTakesItsDefault() async throws {
    let terminal = TestTerminal(mode: .noTerminal)
    try await terminal.start { () async throws in
      #expect(try await prompter.confirm("Deploy?", default: true))
      #expect(try await prompter.choose("Port", options: [80, 443], default: 443) == 443)
      #expect(try await prompter.chooseSeveral("Ports", options: [80, 443], default: [80]) == [80])
      #expect(try await prompter.text("Branch", default: "main") == "main")
      await #expect(throws: PromptError.noTerminal(question: "Port")) {
        try await prompter.choose("Port", options: [80, 443], default: 22)
      }
      await #expect(throws: PromptError.noTerminal(question: "Email")) {
        try await prompter.text("Email", default: "nobody", validation: .email)
      }
    }.value
    #expect(terminal.text.isEmpty)
  }

  @Test func withNoDefaultTheErrorNamesTheQuestion() async throws {
    for (title, question) in zip(Self.titles, everyQuestion()) {
      let run = TestTerminal(mode: .noTerminal).start { try await question() }
      await #expect(throws: PromptError.noTerminal(question: title)) { try await run.value }
    }
    let run = terminal.start { try await prompter.choose("Region", options: [String]()) }
    await #expect(throws: PromptError.noOptions(question: "Region")) { try await run.value }
  }

  @Test func everyQuestionIsAskedLineByLine() async throws {
    let terminal = TestTerminal(mode: .lineByLine)
    let run = terminal.start { () async throws in
      #expect(try await prompter.confirm("Deploy?"))
      #expect(try await prompter.choose("Port", options: ["http", "https"]) == "https")
      #expect(try await prompter.chooseSeveral("Days", options: ["Mo", "Tu"]) == ["Mo", "Tu"])
      #expect(try await prompter.text("Branch", default: "main") == "main")
      #expect(try await prompter.account() == Account(name: "billing"))
    }
    try await terminal.type("maybe\ny\n2\n2, mo\n\nbilling\n\n\n")
    try await run.value
    #expect(
      terminal.scrollback.prefix(3) == [
        "Deploy? (yes or no) [no]: maybe", "Error: Answer yes or no.",
        "Deploy? (yes or no) [no]: y",
      ])
    #expect(terminal.scrollback.contains("  2. https") && terminal.scrollback.contains("Account"))
  }

  @Test func atTheEndOfInputAQuestionTakesItsDefaultOrThrows() async throws {
    let terminal = TestTerminal(mode: .lineByLine)
    let run = terminal.start {
      #expect(try await prompter.text("Branch", default: "main") == "main")
      return try await prompter.confirm("Deploy?")
    }
    try await terminal.press(.control("d"), .control("d"))
    await #expect(throws: PromptError.unanswered(question: "Deploy?", reason: "the input ended")) {
      try await run.value
    }
  }

  @Test func aNarrowWindowWrapsTheTitleAndKeepsTheSummaryOnOneLine() async throws {
    let terminal = TestTerminal(size: Size(width: 30, height: 6))
    let run = terminal.start {
      try await prompter.chooseSeveral("Which regions get the new release?", options: regions)
    }
    try await terminal.press(.end)
    #expect(terminal.liveLines.prefix(2) == ["? Which regions get the new", "  release?"])
    #expect(terminal.liveLines.count == 6 && terminal.liveText.contains("Oregon"))
    try await terminal.press(.control("a"), .enter)
    #expect(try await run.value == regions)
    #expect(terminal.scrollback == ["✓ Which region…   Amsterdam +3"])
  }

  @Test(arguments: [Size(width: 1, height: 1), Size(width: 12, height: 2)])
  func aTinyWindowStillTakesTheAnswer(size: Size) async throws {
    let terminal = TestTerminal(size: size)
    let run = terminal.start { try await prompter.choose("Region", options: regions) }
    try await terminal.press(.down, .enter)
    #expect(try await run.value == "San Francisco")
  }

  @Test(arguments: [Color.white, .black])
  func everyQuestionIsReadable(background: Color) async throws {
    let terminal = TestTerminal(background: background)
    for (title, question) in zip(Self.titles, everyQuestion()) {
      let run = terminal.start { try await question() }
      try await terminal.wait(for: "? " + title)
      try terminal.assertReadable()
      try await terminal.press(.escape)
      _ = try? await run.value
    }
  }

  private static let titles: [String] = ["Go?", "One", "Some", "Name", "Token", "Account"]

  private func everyQuestion() -> [@MainActor () async throws -> Void] {
    [
      { _ = try await prompter.confirm("Go?") },
      { _ = try await prompter.choose("One", options: regions) },
      { _ = try await prompter.chooseSeveral("Some", options: regions) },
      { _ = try await prompter.text("Name") },
      { _ = try await prompter.password("Token") },
      { _ = try await prompter.account() },
    ]
  }
}
