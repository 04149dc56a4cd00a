import Foundation
import Testing
import TintproofTesting
import TintproofUI

/// Whole programs that mix questions, work and hand-offs, as an installer does.
@MainActor
struct InstallerTests {
  private struct Settings: Equatable {
    var homepage = ""
    var hasWiki = false
  }

  private struct Refusal: Error, CustomStringConvertible {
    let description = "the branch main is protected, so open a pull request"
  }

  private let terminal = TestTerminal(size: Size(width: 40, height: 8))

  @Test func questionsAnEditorAndAFormFollowEachOther() async throws {
    terminal.handOff.onEdit = { "# \($0)" }
    terminal.handOff.onRun = { $0.command == ["git", "init"] ? 3 : 0 }
    let run = terminal.start {
      let prompter = Prompter()
      let name = try await prompter.text("Name", validation: .required)
      let readMe = try await prompter.edit(name, fileExtension: "md")
      let settings = try await prompter.form("Settings", initial: Settings()) { $settings in
        TextField("Homepage", text: $settings.homepage).required()
        Toggle("Wiki", isOn: $settings.hasWiki)
      }
      return (readMe, settings, try await prompter.handOff(to: ["git", "init"]))
    }
    try await terminal.type("billing\nacme.example\t \t")
    #expect(terminal.liveText.hasPrefix("? Settings"))
    #expect(terminal.liveText.contains("Done") && terminal.liveText.contains("esc cancel"))
    try await terminal.press(.enter)
    #expect(
      try await run.value == ("# billing", Settings(homepage: "acme.example", hasWiki: true), 3))
    #expect(terminal.scrollback == ["✓ Name   billing", "✓ Settings   acme.example · Wiki"])
  }

  @Test func aShortWindowShortensAListAndKeepsItsTitleAndHints() async throws {
    let run = terminal.start { try await Prompter().choose("Port", options: 8001...8020) }
    try await terminal.press(.end)
    #expect(terminal.liveText.hasPrefix("? Port"))
    #expect(terminal.liveText.contains("▸ 8020") && terminal.liveText.contains("enter choose"))
    try await terminal.press(.enter)
    #expect(try await run.value == 8020)
  }

  @Test func aNarrowWindowSaysHowToTickBeforeItCounts() async throws {
    terminal.start { try await Prompter().chooseSeveral("Ports", options: 8001...8020) }
    try await terminal.press(.space)
    #expect(terminal.liveText.contains("space tick   enter confirm"))
    terminal.resize(to: Size(width: 80, height: 8))
    #expect(terminal.liveText.contains("20 options, 1 ticked   space tick"))
    try await terminal.press(.escape)
  }

  @Test(arguments: [TestTerminal.Mode.interactive, .lineByLine, .noTerminal])
  func onlyAProgramWithNoTerminalIsNotInteractive(mode: TestTerminal.Mode) async throws {
    let terminal = TestTerminal(mode: mode)
    terminal.handOff.onEdit = { _ in "edited" }
    let run = terminal.start { (Prompter().isInteractive, try? await Prompter().edit("")) }
    #expect(try await run.value == (mode == .noTerminal ? (false, nil) : (true, "edited")))
  }

  @Test func workAsksAndEditsAndThenShowsItsProgressAgain() async throws {
    let (gate, opener) = AsyncStream<Void>.makeStream()
    terminal.handOff.onEdit = { _ in "merged" }
    let run = terminal.start {
      let prompter = Prompter()
      try await prompter.steps(["Fetch", "Copy"]) { steps in
        try await steps.run("Fetch") { _ in }
        try await steps.run("Copy") { progress in
          guard try await prompter.confirm("Merge?") else { return }
          progress.summary = try await prompter.edit("")
          progress.detail = "writing"
          for await _ in gate {}
        }
      }
    }
    try await terminal.wait(for: "Merge?")
    try await terminal.press("y")
    try await terminal.wait(for: "Copy    writing")
    opener.finish()
    try await run.value
    #expect(terminal.scrollback == ["✓ Fetch", "✓ Merge?   Yes", "✓ Copy    merged"])
  }

  @Test(arguments: [TestTerminal.Mode.interactive, .lineByLine])
  func questionsFromParallelWorkTakeTurns(mode: TestTerminal.Mode) async throws {
    let terminal = TestTerminal(mode: mode)
    let run = terminal.start {
      let prompter = Prompter()
      return try await prompter.spinner("Signing in") { _ in
        async let first = prompter.text("Code")
        async let second = prompter.text("Code")
        return Set(try await [first, second])
      }
    }
    for code in ["17\n", "42\n"] {
      try await terminal.wait { terminal.liveText.contains("Code") }
      try await terminal.type(code)
    }
    #expect(try await run.value == ["17", "42"])
  }

  @Test func escapeAtAQuestionInWorkCancelsItsStep() async throws {
    let run = terminal.start {
      try await Prompter().spinner("Copy") { _ in try await Prompter().confirm("Replace?") }
    }
    try await terminal.wait(for: "Replace?")
    try await terminal.press(.escape)
    await #expect(throws: PromptError.cancelled) { try await run.value }
    #expect(terminal.scrollback == ["× Replace?   cancelled", "▲ Copy   cancelled"])
  }

  @Test func aLongErrorIsShownInFull() async throws {
    let run = terminal.start { try await Prompter().spinner("Push") { _ in throw Refusal() } }
    await #expect(throws: Refusal.self) { try await run.value }
    #expect(
      terminal.scrollback == [
        "✗ Push", "  the branch main is protected, so open", "  a pull request",
      ])
    try terminal.assertReadable()
  }

  @Test func aLongDetailDoesNotShortenTheBar() async throws {
    let (gate, opener) = AsyncStream<Void>.makeStream()
    let run = terminal.start {
      try await Prompter().progress("Upload") { progress in
        progress.detail = "Sources/Billing/Invoices/Reminder.swift"
        progress.completed = 0.5
        for await _ in gate {}
      }
    }
    try await terminal.wait(for: "50%")
    #expect(terminal.liveText.count { "━─".contains($0) } >= 20)
    opener.finish()
    try await run.value
  }

  @Test func aCancelledProgramExitsQuietlyAndAFailedOneSaysWhy() async {
    let cancelled = await #expect(
      processExitsWith: .exitCode(130), observing: [\.standardErrorContent]
    ) {
      await Prompter.main { _ in throw PromptError.cancelled }
    }
    #expect(cancelled?.standardErrorContent.contains(Array("cancelled".utf8)) == false)
    let failed = await #expect(processExitsWith: .exitCode(2), observing: [\.standardErrorContent])
    {
      await Prompter.main { _ in throw HandOffError("vim is missing") }
    }
    #expect(failed?.standardErrorContent == Array("error: vim is missing\n".utf8))
  }

  @Test func aProgramDoesNotRepeatTheErrorOfItsLastStep() async throws {
    let failed = await #expect(processExitsWith: .exitCode(2), observing: [\.standardErrorContent])
    {
      // Plain lines go to standard error even if the tests run on a terminal.
      setenv("TINTPROOF_PLAIN", "1", 1)
      await Prompter.main { try await $0.spinner("Edit") { _ in throw HandOffError("no vim") } }
    }
    #expect(failed?.standardErrorContent == Array("Edit...\nEdit: failed (no vim)\n".utf8))
    let later = await #expect(processExitsWith: .exitCode(2), observing: [\.standardErrorContent]) {
      setenv("TINTPROOF_PLAIN", "1", 1)
      await Prompter.main { prompter in
        try? await prompter.spinner("Edit") { _ in throw HandOffError("no vim") }
        try await prompter.spinner("Save") { _ in }
        throw HandOffError("no vim")
      }
    }
    let text = String(decoding: try #require(later).standardErrorContent, as: UTF8.self)
    #expect(text.hasSuffix("Save: done\nerror: no vim\n"))
  }

  @Test func anErrorIsShownAgainAfterAQuestion() async throws {
    let ended = await #expect(processExitsWith: .exitCode(2), observing: [\.standardErrorContent]) {
      // With no terminal, the question takes its default.
      setsid()
      await Prompter.main { prompter in
        try? await prompter.spinner("Edit") { _ in throw HandOffError("no vim") }
        _ = try await prompter.confirm("Try again?", default: true)
        throw HandOffError("no vim")
      }
    }
    let text = String(decoding: try #require(ended).standardErrorContent, as: UTF8.self)
    #expect(text.hasSuffix("error: no vim\n"))
  }
}
